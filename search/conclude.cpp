#include "search/conclude.h"

#include <algorithm>

#include "os/clock.h"
#include "os/errors.h"
#include "os/interrupt.h"
#include "os/messages.h"
#include "search/claims.h"
#include "search/failure_store.h"
#include "search/shrinking.h"
#include "search/trust.h"

namespace snakecheck::search {
namespace {

constexpr int kRepeatsAfterShrinking = 2;
constexpr std::size_t kLargeInput = 20'000;  // Bytes.

class Conclusion {
 public:
  Conclusion(SystemUnderTest& subject, Claim claim, Build build, const Options& options,
             const Found& found)
      : subject_(subject),
        claim_(std::move(claim)),
        build_(build),
        options_(options),
        given_(found.failure.value()),
        best_(found.trial),
        found_after_(found.runs),
        shrunk_from_(found.shrunk_from),
        result_{.runs = found.runs} {}

  Result reach() {
    save(given_);
    try {
      establish_the_failure();
      original_size_ = shrunk_from_.value_or(subject_.puzzle().cases->size_of(best_.input));
      if (!shrunk_from_) shrink_until_confirmed();
    } catch (const Interrupted&) {
      if (!best_.failed()) throw;
      result_.interrupted = true;
      result_.notes.emplace_back(tr("It was interrupted, so a smaller input may fail too."));
      confirm_in_haste();
    }
    save(best_.input);
    Counterexample& found =
        result_.counterexample.emplace(unshrunk(subject_.puzzle(), best_, found_after_));
    found.original_size = std::max(found.size, original_size_);
    found.proved_smallest = proved_smallest_;
    return result_;
  }

 private:
  void save(const Input& input) {
    // An unconfirmed failure is not to be held against the next version.
    if (options_.store != nullptr && !best_.is_unconfirmed()) options_.store->record(input);
  }

  double seconds_left() const { return options_.minimize.seconds - watch_.seconds(); }

  Trial fresh(const Claim& claim, const Input& input) {
    ++result_.runs;
    return subject_.judge(claim, input, {build_, Start::fresh});
  }

  void establish_the_failure() {
    if (!best_.failed()) best_ = fresh(claim_, given_);
    if (!best_.failed()) best_ = flaky(best_);
    if (!best_.input.is_set()) best_.input = given_;
    // A law breaks on two cases, and its trial names the one that the oracle disputes. That one
    // is then an ordinary counterexample.
    if (best_.input == given_) return;
    const Trial own = fresh(agrees_with_oracle, best_.input);
    if (!own.failed()) {
      best_.input = given_;
      return;
    }
    claim_ = agrees_with_oracle;
    best_ = own;
    save(best_.input);
  }

  void shrink_until_confirmed() {
    // Each smaller case that is still too slow would take the whole limit again.
    if (best_.verdict == Verdict::timeout && !subject_.puzzle().is_default() &&
        best_.input.text().size() > kLargeInput)
      return;
    Trust& trust = subject_.trust();
    while (best_.verdict != Verdict::flaky) {
      if (!trust.is_steady(claim_, best_, build_, result_.runs)) {
        best_ = flaky(best_);
        return;
      }
      if (shrink() || takes_long(best_) || seconds_left() <= 0) return;
      if (!trust.hear_of_false_failures(build_)) return;
    }
  }

  // Returns whether fresh runs bear the shrinker out.
  bool shrink() {
    MinimizeOptions effort = options_.minimize;
    effort.seconds = std::min(seconds_left(), takes_long(best_) ? effort.hang_seconds : kForever);
    trail_.clear();
    const bool proved = shrink_failure({subject_, claim_, build_, effort, options_.workers}, best_,
                                       trail_, result_);
    // If the smallest is not confirmed, earlier ones are tried, at ever longer distances. A program
    // that is too slow would take nearly the whole limit on each.
    std::size_t back = 1;
    while (back <= trail_.size() &&
           !confirm(trail_[trail_.size() - back], kRepeatsAfterShrinking)) {
      if (takes_long(best_) && subject_.runner().kind() == Runner::Kind::program) return false;
      back = std::max(back + 1, std::min(2 * back, trail_.size()));
    }
    proved_smallest_ = proved && back == 1;
    return back == 1;
  }

  // Makes the case the counterexample, if it fails in fresh processes in a way that counts.
  bool confirm(const Input& input, int repeats) {
    Trial trial = fresh(claim_, input);
    const bool counts =
        options_.minimize.any_failure ? trial.failed() : trial.verdict == best_.verdict;
    if (!counts || (trial.is_unconfirmed() && !best_.is_unconfirmed())) return false;
    if (takes_long(trial) || subject_.runner().kind() == Runner::Kind::harmless) repeats = 0;
    for (; repeats > 0; --repeats) {
      if (!fresh(claim_, input).failed()) return false;
    }
    best_ = std::move(trial);
    if (!best_.input.is_set()) best_.input = input;
    return true;
  }

  // One more run, unless it would be a long one or a second signal comes.
  void confirm_in_haste() {
    if (trail_.empty() || takes_long(best_)) return;
    try {
      const os::InterruptPause pause;
      confirm(trail_.back(), 0);
    } catch (const Interrupted&) {  // The last confirmed case stands.
    }
  }

  SystemUnderTest& subject_;
  Claim claim_;
  Build build_;
  const Options& options_;
  Input given_;
  Trial best_;
  std::int64_t found_after_;
  std::optional<std::int64_t> shrunk_from_;
  std::int64_t original_size_ = 0;
  bool proved_smallest_ = false;
  Result result_;
  os::Stopwatch watch_;
  std::vector<Input> trail_;  // The ever smaller cases that quick runs have failed.
};

}  // namespace

Result conclude(SystemUnderTest& subject, const Claim& claim, const Found& found, Build build,
                const Options& options) {
  if (!found.failure) return {.runs = found.runs};
  return Conclusion(subject, claim, build, options, found).reach();
}

Counterexample unshrunk(const Puzzle& puzzle, Trial failure, std::int64_t found_after) {
  if (failure.expected.empty()) failure.expected = answer_to(puzzle, failure.input);
  const std::int64_t size = puzzle.cases->size_of(failure.input);
  return {
      .trial = std::move(failure), .size = size, .original_size = size, .found_after = found_after};
}

}  // namespace snakecheck::search
