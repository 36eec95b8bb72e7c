// Holds an output against the input and the right answer, and does nothing else.
#pragma once

#include <optional>
#include <string>

#include "runner/runner.h"
#include "search/input.h"

namespace snakecheck::search {

// Why an output is wrong. The fields are those of a Trial.
struct Objection {
  Verdict verdict = Verdict::wrong_answer;
  std::string cause{};
  std::string detail{};
  std::optional<std::string> actual{};  // What to show of the output, if not all of it.
};

// An output, cut at the first place in which it differs from another.
struct Marked {
  std::string before;
  std::string token;  // Empty if the output ends there.
  std::string after;
};

struct Difference {
  Marked expected;
  Marked actual;
};

// Every function may be called from several threads at once.
class Checker {
 public:
  virtual ~Checker() = default;

  // Of a run that has had no trouble.
  virtual std::optional<Objection> objection(const Input& input, const RunResult& run,
                                             const std::string& answer) const = 0;

  // Where an output goes wrong, if that can be told from the answer.
  virtual std::optional<Difference> difference(const Input& /*input*/,
                                               const std::string& /*answer*/,
                                               const std::string& /*output*/) const {
    return {};
  }

  // Whether a stored output can be held against its answer without the checker at hand.
  virtual bool compares_tokens() const { return true; }

  // The run as if only the answer at the end of its output had been printed, if there is more.
  virtual std::optional<RunResult> without_prints(const RunResult& /*run*/) const { return {}; }
};

}  // namespace snakecheck::search
