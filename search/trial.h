// One run of a subject on one case, and what it comes to.
#pragma once

#include <cstdint>
#include <string>

#include "common/verdict.h"
#include "runner/runner.h"
#include "search/input.h"

namespace snakecheck::search {

struct Puzzle;

// Who says that an input is legal. Up to `generated`, a solution may be blamed for it.
enum class Legality : std::uint8_t {
  given,      // The user or the problem, as a test.
  validated,  // A validator.
  generated,  // The generator that has written it.
  unlikely,   // A generator, but from draws that it would almost never make alone.
  guessed,    // Nobody: it has been written from a format that we have inferred.
  invalid,    // A validator rejects it, or the programs that vouched for it have changed.
};

// Why a case has neither passed nor failed.
enum class Skip : std::uint8_t {
  none,
  too_much,  // For the reference.
  disputed,
  invalid,
};

// A failure carries all that a report needs, so that nothing is run again for it. A pass has only
// its usage.
struct Trial {
  Verdict verdict = Verdict::pass;
  Input input{};           // The case that failed. For a law, that may be a twin of the one given.
  std::string expected{};  // The right answer.
  std::string actual{};    // What the subject answered or printed.
  std::string cause{};     // What all failures of this kind have in common; see RunResult::cause.
  std::string detail{};    // More about it, for a reader.
  Origin origin{};
  Skip skipped = Skip::none;
  Legality legality = Legality::generated;
  ResourceUse usage{};
  // If the failure cannot be blamed on the subject: why not, and what would settle it.
  std::string doubt{};
  bool has_empty_answer = false;  // Of a pass: the reference has printed nothing.

  bool failed() const { return verdict != Verdict::pass; }
  bool is_unconfirmed() const { return failed() && !doubt.empty(); }

  // As it is reported.
  Verdict final_verdict() const { return is_unconfirmed() ? Verdict::unconfirmed : verdict; }
};

// Runs the subject on a case, even where the answer is unknown, and judges the run.
Trial run_trial(const Puzzle& puzzle, Runner& runner, const Input& input, Mode mode);

// The second half of that, for a run that the caller has made.
Trial judge_run(const Puzzle& puzzle, const Input& input, const RunResult& run);

// A failure, with who vouches for its input. It is skipped if the input is invalid.
Trial with_legality(const Puzzle& puzzle, Trial failure);

// Only the run's trouble, as a failure of the case. The right answer is not filled in.
Trial judge_trouble(const Input& input, const RunResult& run);

// Whether a run that fails so is too slow to repeat often.
inline bool takes_long(const Trial& failure) {
  return failure.verdict == Verdict::timeout || failure.verdict == Verdict::output_limit;
}

}  // namespace snakecheck::search
