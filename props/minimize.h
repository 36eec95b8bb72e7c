// From a failing case to a confirmed, smallest counterexample. Every search ends here.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/case.h"
#include "oracle/verdict.h"
#include "props/sweep.h"
#include "subjects/contender.h"

namespace snakecheck {

struct Counterexample {
  Case game;
  Judgement judgement;
  int original_size = 0;
  std::int64_t found_after = 0;
  // No smaller enumerated case fails; generators/enumerate.h says which those are.
  bool proved_smallest = false;
};

struct Observation {
  Case game;
  Judgement judgement;
};

// What a search comes to.
struct Result {
  std::int64_t runs = 0;
  std::optional<Counterexample> counterexample{};
  std::vector<std::string> notes{};
  std::vector<Observation> observations{};  // The runs made while shrinking, or the first of them.

  Verdict verdict() const {
    return counterexample ? counterexample->judgement.verdict : Verdict::pass;
  }
};

// Runs for each stage of the shrinker.
struct Budget {
  std::int64_t descend;
  std::int64_t start_over;
  std::int64_t prove;
};

inline constexpr Budget kProgramBudget{8000, 14'000, 4000};
inline constexpr Budget kCheapBudget{50'000, 30'000, 300'000};

struct MinimizeOptions {
  double seconds = 30;  // Shrinking stops then, with the best case so far.
  // Edits always keep the verdict. With this, an unrelated smaller case may fail in another way.
  bool any_failure = false;
  std::optional<Budget> budget{};  // By default, what suits the cost of a run.
};

// Where a search stopped.
struct Found {
  std::int64_t runs = 0;  // Up to and including the failure.
  std::optional<Case> failure{};
};

// Searches, confirms the failure in fresh processes, shrinks it and confirms it again. If a warm
// server and a fresh process disagree, the search is made again without the server.
Result investigate(const Contender& contender, const std::function<Found(const Contender&)>& search,
                   const MinimizeOptions& options, const Crew& crew);

// The same for one given case. There is no counterexample if it passes.
Result minimize(const Contender& contender, const Case& game, const MinimizeOptions& options,
                const Crew& crew);

}  // namespace snakecheck
