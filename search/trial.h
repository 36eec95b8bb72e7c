// What a subject's run on one case comes to.
#pragma once

#include <string>

#include "common/verdict.h"
#include "search/input.h"
#include "subjects/runner.h"

namespace snakecheck::search {

// Why a case has neither passed nor failed.
enum class Skip {
  none,
  too_much,  // For the oracle.
  invalid,   // A validator rejects it, and it comes of draws that we chose.
};

// A failure carries all that a report needs, so that nothing is run again for it. A pass is empty.
struct Trial {
  Verdict verdict = Verdict::pass;
  Input input{};           // The case that failed. For a law, that may be a twin of the one given.
  std::string expected{};  // The right answer.
  std::string actual{};    // What the subject answered or printed.
  std::string cause{};     // What all failures of this kind have in common; see RunResult::cause.
  std::string detail{};    // More about it, for a reader.
  Origin origin{};
  Skip skipped = Skip::none;

  bool failed() const { return verdict != Verdict::pass; }
};

// Whether a run that fails so is too slow to repeat often.
inline bool takes_long(const Trial& failure) {
  return failure.verdict == Verdict::timeout || failure.verdict == Verdict::output_limit;
}

// The run's trouble, as a failure of the case. The right answer is not filled in.
Trial judge_trouble(const Input& input, const RunResult& run);

}  // namespace snakecheck::search
