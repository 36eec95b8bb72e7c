#include "props/minimize.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "generators/shrink.h"
#include "oracle/oracle.h"
#include "os/clock.h"
#include "os/interrupt.h"

namespace snakecheck {
namespace {

constexpr std::size_t kObservationsKept = 5000;
constexpr int kLongGame = 1000;
constexpr int kRepeats = 5;  // A failure that comes again this often is not flaky.

Judgement flaky(const Judgement& failure) {
  return {
      Verdict::flaky, failure.actual,
      fmt::format("this input {} on one run and passes on another{}{}",
                  failure.failed() ? fmt::format("gives {}", name_of(failure.verdict)) : "fails",
                  failure.detail.empty() ? "" : "\n", failure.detail)};
}

class Minimizer {
 public:
  Minimizer(const Contender& contender, const MinimizeOptions& options, const Crew& crew,
            Result& result)
      : contender_(contender), options_(options), crew_(crew), result_(result) {}

  // `first` is a fresh run's judgement of `failing`.
  Counterexample run(const Case& failing, const Judgement& first) {
    const Judgement original = repeated(failing, first);
    Counterexample smallest{failing, original, size_of(failing)};
    if (original.verdict == Verdict::flaky) return smallest;
    verdict_ = original.verdict;
    smallest.proved_smallest = shrink(failing);
    // A case at the very edge of a limit may fail in a hurried run only, so the way back is tried
    // in ever longer strides.
    std::size_t back = 1;
    while (back <= trail_.size() && !confirm(trail_[trail_.size() - back], smallest)) {
      back = std::max(back + 1, std::min(2 * back, trail_.size()));
    }
    if (back == 1) return smallest;
    smallest.proved_smallest = false;
    if (!contender_.cold || watch_.seconds() > options_.seconds) return smallest;
    // The warm server has led the shrinker astray, as a JVM does with the depth of its stack.
    MinimizeOptions rest = options_;
    rest.seconds -= watch_.seconds();
    Counterexample colder =
        Minimizer(*contender_.cold, rest, crew_, result_).run(smallest.game, smallest.judgement);
    colder.original_size = smallest.original_size;
    return colder.judgement.verdict == Verdict::flaky ? smallest : colder;
  }

 private:
  struct OutOfTime {};

  struct Previewed {
    Case game;
    std::optional<Judgement> judgement{};
  };

  // Runs the cases on all cores, up to the first failure. A run counts only if it is asked for.
  void preview(const std::vector<Case>& cases) {
    if (contender_.cheap || crew_.jobs == 1) return;
    previewed_.clear();
    for (const Case& game : cases) previewed_.push_back({game});
    const Trial trial = [this](const Case& game) {
      return std::ranges::find(previewed_, game, &Previewed::game)
          ->judgement.emplace(contender_.hurried(game));
    };
    sweep({.stage = "",
           .units = std::ssize(cases),
           .cases_of = [&](std::int64_t i, const Visitor& visit) { visit(cases[i]); },
           .trial = trial,
           .seconds = options_.seconds - watch_.seconds()},
          {crew_.jobs});
  }

  Judgement fresh(const Case& game) {
    ++result_.runs;
    return contender_.fresh(game);
  }

  // The judgement, or `flaky` if the case passes on another try. Timeouts are dear to repeat.
  Judgement repeated(const Case& game, Judgement judgement) {
    const bool dear =
        judgement.verdict == Verdict::timeout || judgement.verdict == Verdict::output_limit;
    for (int repeats = dear || contender_.cheap ? 0 : kRepeats; repeats > 0 && judgement.failed();
         --repeats) {
      if (!fresh(game).failed()) return flaky(judgement);
    }
    return judgement;
  }

  // Makes the case the counterexample, if it fails in fresh processes.
  bool confirm(const Case& game, Counterexample& smallest) {
    const Judgement judgement = repeated(game, fresh(game));
    if (!judgement.failed() || judgement.verdict == Verdict::flaky) return false;
    smallest.game = game;
    smallest.judgement = judgement;
    return true;
  }

  bool fails(const Case& game) {
    os::throw_if_interrupted();
    if (watch_.seconds() > options_.seconds) throw OutOfTime{};
    crew_.progress("shrinking", ++result_.runs, 0);
    const auto ready = std::ranges::find(previewed_, game, &Previewed::game);
    Judgement judgement = ready != previewed_.end() && ready->judgement ? *ready->judgement
                                                                        : contender_.hurried(game);
    if (judgement.verdict == Verdict::timeout && verdict_ != Verdict::timeout) {
      // It might have passed, given its full time. That is worth finding out only if it could
      // count.
      unsure_ = unsure_ || !any_failure_;
      if (!any_failure_) return false;
      judgement = fresh(game);
    }
    if (result_.observations.size() < kObservationsKept) {
      result_.observations.push_back({game, judgement});
    }
    if (judgement.verdict != verdict_ && !(any_failure_ && judgement.failed())) return false;
    verdict_ = judgement.verdict;
    trail_.push_back(game);
    return true;
  }

  // Returns whether the last case of the trail is proved to be the smallest.
  bool shrink(const Case& failing) {
    const Budget budget =
        options_.budget.value_or(contender_.cheap ? kCheapBudget : kProgramBudget);
    const auto shrinker_of = [this](const Case& start) {
      return Shrinker(
          start, [this](const Case& game) { return fails(game); },
          [this](const std::vector<Case>& cases) { preview(cases); });
    };
    try {
      Shrinker shrinker = shrinker_of(failing);
      shrinker.descend(budget.descend);
      if (options_.any_failure) {
        // A new one, since cases that the first has ruled out may count now.
        shrinker = shrinker_of(shrinker.best());
        any_failure_ = true;
        unsure_ = false;
      }
      shrinker.start_over(budget.start_over);
      return shrinker.prove_smallest(budget.prove) && !unsure_;
    } catch (const OutOfTime&) {
      result_.notes.emplace_back(
          "Shrinking stopped at its time limit; --shrink-for gives it longer.");
      return false;
    }
  }

  const Contender& contender_;
  const MinimizeOptions& options_;
  const Crew& crew_;
  Result& result_;
  os::Stopwatch watch_;
  Verdict verdict_ = Verdict::pass;
  bool any_failure_ = false;
  bool unsure_ = false;
  std::vector<Previewed> previewed_;
  std::vector<Case> trail_;  // The ever smaller cases that failed.
};

// A contender to search with, for which only a failure that repeats is one.
Contender steady(Contender contender, const std::vector<Case>& unsteady) {
  contender.quick = contender.fresh = [trial = contender.fresh, unsteady](const Case& game) {
    if (std::ranges::count(unsteady, game) != 0) return Judgement{};
    Judgement judgement = trial(game);
    for (int i = 0; i < kRepeats && judgement.failed(); ++i) judgement = trial(game);
    return judgement;
  };
  return contender;
}

// `judgement` is a fresh run's, of the case that was found.
void conclude(const Contender& contender, const Found& found, const Judgement& judgement,
              const MinimizeOptions& options, const Crew& crew, Result& result) {
  const Case& failing = found.failure.value();
  result.counterexample = judgement.failed()
                              ? Minimizer(contender, options, crew, result).run(failing, judgement)
                              : Counterexample{failing, flaky({}), size_of(failing)};
  result.counterexample->found_after = found.runs;
}

// A case at the very edge of a limit, such as a JVM's stack, fails only now and then. A short game
// or a wrong answer is at no such edge.
bool may_be_at_edge(const Contender& contender, const Case& game, const Judgement& judgement) {
  return !contender.cheap && !contender.bare && judgement.verdict != Verdict::wrong_answer &&
         oracle::play(game).end_time >= kLongGame;
}

// Replaces a flaky counterexample with one beyond the edge, if the search has one.
void look_past_edge(const Contender& contender,
                    const std::function<Found(const Contender&)>& search,
                    const MinimizeOptions& options, const Crew& crew, Result& result) {
  constexpr std::size_t kSearches = 3;
  std::vector<Case> unsteady{result.counterexample.value().game};
  while (result.verdict() == Verdict::flaky && unsteady.size() <= kSearches) {
    const Found beyond = search(steady(contender, unsteady));
    result.runs += beyond.runs;
    if (!beyond.failure) return;
    unsteady.push_back(*beyond.failure);
    ++result.runs;
    const Judgement again = contender.fresh(*beyond.failure);
    if (again.verdict == Verdict::wrong_answer) return;
    if (again.failed()) conclude(contender, beyond, again, options, crew, result);
  }
}

}  // namespace

Result investigate(const Contender& contender, const std::function<Found(const Contender&)>& search,
                   const MinimizeOptions& options, const Crew& crew) {
  const Found found = search(contender);
  Result result{found.runs};
  if (!found.failure) return result;
  const Case& failing = *found.failure;

  ++result.runs;
  const Judgement judgement = contender.fresh(failing);
  const auto server_agrees = [&] {
    for (int tries = judgement.verdict == Verdict::crash ? 8 : 1; tries > 0; --tries) {
      ++result.runs;
      if (!judgement.failed() || !contender.hurried(failing).failed()) return false;
    }
    return true;
  };
  if (contender.cold && !server_agrees()) {
    Result again = investigate(*contender.cold, search, options, crew);
    again.runs += result.runs;
    again.notes.emplace_back(
        "It behaves differently when a process is reused, so each run had a new one, which is "
        "slower.");
    return again;
  }
  conclude(contender, found, judgement, options, crew, result);
  if (result.verdict() == Verdict::flaky && may_be_at_edge(contender, failing, judgement)) {
    look_past_edge(contender, search, options, crew, result);
  }
  return result;
}

Result minimize(const Contender& contender, const Case& game, const MinimizeOptions& options,
                const Crew& crew) {
  const auto search = [&](const Contender& subject) {
    return subject.fresh(game).failed() ? Found{1, game} : Found{1};
  };
  return investigate(contender, search, options, crew);
}

}  // namespace snakecheck
