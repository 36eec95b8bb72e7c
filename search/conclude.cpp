#include "search/conclude.h"

#include <algorithm>

#include <fmt/format.h>

#include "oracle/oracle.h"
#include "os/clock.h"
#include "os/errors.h"
#include "os/interrupt.h"
#include "os/messages.h"
#include "search/claims.h"
#include "search/failure_store.h"
#include "search/shrinking.h"

namespace snakecheck {
namespace {

// A failure that comes again this often is not flaky.
constexpr int kRepeats = 5;
constexpr int kRepeatsAfterShrinking = 2;

Judgement flaky(Judgement failure) {
  const std::string story =
      failure.failed()
          ? tr("this input gives {} on one run and passes on another", name_of(failure.verdict))
          : tr("this input fails on one run and passes on another");
  failure.detail = story + (failure.detail.empty() ? "" : "\n") + failure.detail;
  failure.verdict = Verdict::flaky;
  return failure;
}

bool is_dear_to_repeat(const Judgement& judgement) {
  return judgement.verdict == Verdict::timeout || judgement.verdict == Verdict::output_limit;
}

class Conclusion {
 public:
  Conclusion(Runner& runner, Claim claim, Build build, const SearchOptions& options, Result& result)
      : runner_(runner),
        claim_(std::move(claim)),
        build_(build),
        options_(options),
        result_(result),
        best_(result.counterexample.value()) {}

  void reach() {
    try {
      if (!best_.judgement.failed()) best_.judgement = fresh(best_.game);
      follow_the_judgement();
      while (is_steady() && !shrink() && seconds_left() > 0) {
        // A reused process has led the shrinker astray.
        if (runner_.quickest(build_) == Start::fresh) break;
        runner_.distrust(build_, runner_.quickest(build_));
      }
    } catch (const Interrupted&) {
      result_.interrupted = true;
      result_.notes.emplace_back(tr("It was interrupted, so a smaller input may fail too."));
      confirm_in_haste();
    }
  }

 private:
  double seconds_left() const { return options_.minimize.seconds - watch_.seconds(); }

  Judgement fresh(const Case& game) {
    ++result_.runs;
    return runner_.judge_one(claim_, game, {build_, Start::fresh});
  }

  // Whether the case fails again and again.
  bool repeats(const Case& game, const Judgement& judgement, Mode mode, int times) {
    if (runner_.can().harmless) return true;
    if (is_dear_to_repeat(judgement)) times = mode.start == Start::fresh ? 0 : 1;
    for (; times > 0; --times) {
      ++result_.runs;
      if (!runner_.judge_one(claim_, game, mode).failed()) return false;
    }
    return true;
  }

  // A law breaks on two cases, and its judgement says which one the oracle disputes. That one is
  // then an ordinary counterexample.
  void follow_the_judgement() {
    if (!best_.judgement.game) return;
    const Case game = *best_.judgement.game;
    ++result_.runs;
    Judgement own = runner_.judge_one(agrees_with_oracle, game, {build_, Start::fresh});
    if (!own.failed()) return;
    claim_ = agrees_with_oracle;
    best_ = {game, std::move(own), size_of(game), best_.found_after};
    if (options_.store != nullptr) options_.store->record(game);
  }

  // Gives up the ways of reusing a process that do not show the failure. If fresh runs do not show
  // it every time either, it is flaky.
  bool is_steady() {
    while (best_.judgement.failed()) {
      const Start start = runner_.quickest(build_);
      const Mode mode{build_, start, start != Start::fresh};
      if (repeats(best_.game, best_.judgement, mode, kRepeats)) return true;
      if (start == Start::fresh) break;
      runner_.distrust(build_, start);
    }
    best_.judgement = flaky(best_.judgement);
    return false;
  }

  // Makes the case the counterexample, if it fails in fresh processes in a way that counts.
  bool confirm(const Case& game, int times) {
    Judgement judgement = fresh(game);
    const bool counts = options_.minimize.any_failure
                            ? judgement.failed()
                            : judgement.verdict == best_.judgement.verdict;
    if (!counts || !repeats(game, judgement, {build_, Start::fresh}, times)) return false;
    best_.game = game;
    best_.judgement = std::move(judgement);
    return true;
  }

  // Returns whether fresh runs bear the shrinker out.
  bool shrink() {
    MinimizeOptions effort = options_.minimize;
    effort.seconds = seconds_left();
    trail_.clear();
    const bool proved = shrink_failure({runner_, claim_, build_, effort, options_.workers},
                                       best_.game, best_.judgement.verdict, trail_, result_);
    // A case at the very edge of a limit may fail in a hurried run only, so the way back is tried
    // in ever longer strides.
    std::size_t back = 1;
    while (back <= trail_.size() &&
           !confirm(trail_[trail_.size() - back], kRepeatsAfterShrinking)) {
      back = std::max(back + 1, std::min(2 * back, trail_.size()));
    }
    best_.proved_smallest = proved && back == 1;
    return back == 1;
  }

  // One more run, unless it would be a long one or a second signal comes.
  void confirm_in_haste() {
    if (!best_.judgement.failed()) throw Interrupted();
    if (trail_.empty() || is_dear_to_repeat(best_.judgement)) return;
    try {
      const os::InterruptPause pause;
      confirm(trail_.back(), 0);
    } catch (const Interrupted&) {  // The last confirmed case stands.
    }
  }

  Runner& runner_;
  Claim claim_;
  Build build_;
  const SearchOptions& options_;
  Result& result_;
  Counterexample& best_;
  os::Stopwatch watch_;
  std::vector<Case> trail_;
};

}  // namespace

Result conclude(Runner& runner, const Claim& claim, const Found& found, Build build,
                const SearchOptions& options) {
  Result result{found.runs};
  if (!found.failure) return result;
  if (options.store != nullptr) options.store->record(*found.failure);
  Counterexample& best = result.counterexample.emplace(
      Counterexample{*found.failure, found.judgement, size_of(*found.failure), found.runs});
  Conclusion(runner, claim, build, options, result).reach();
  best.judgement.game.reset();
  best.judgement.expected = oracle::play(best.game);
  if (options.store != nullptr) options.store->record(best.game);
  return result;
}

}  // namespace snakecheck
