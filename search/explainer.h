// What a puzzle can tell of a failure besides the input and the two answers: pictures, and what it
// learns by watching a solution's variables.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "search/cases.h"
#include "search/checker.h"
#include "search/trial.h"

namespace snakecheck::search {

// Any part may be empty.
struct Illustration {
  std::string expected{};  // The right answer, with how it comes about.
  std::string picture{};   // For a terminal.
  std::string film{};      // For the explainer's player.
  std::string proof{};     // What it means that the case is proved to be the smallest.
  std::optional<Difference> difference{};
  ShrinkingMethod shrinking{};
};

// The first thing that goes wrong inside a solution.
struct Divergence {
  int second;  // The first at whose end it is wrong. 0 is before the first move.
  std::string variable;
  int line;
  std::string why;
  std::string sentence;  // All of that, for a reader.
  std::string code{};    // The text of the line.
  bool is_at_its_cause =
      false;  // The line has made the variable wrong. Otherwise it only sees that.
};

struct Inspection {
  std::optional<Divergence> divergence{};
  std::string picture{};                 // Its own state beside the true one.
  std::string film{};                    // In place of the illustration's.
  std::set<std::string> recognised{};    // The variables that hold some part of the true state,
  std::set<std::string> always_right{};  // and those that do so in every second that was watched.
};

class Explainer {
 public:
  virtual ~Explainer() = default;

  virtual Illustration illustrate(const Trial& trial) const = 0;

  // The right solution of a case, step by step, to lay a program's prints beside.
  virtual std::string walkthrough(const Input& input) const = 0;

  // Watches a solution's variables on a case. `trial` is of its run there, and may be a pass.
  virtual Inspection inspect(const Puzzle& puzzle, Runner& runner, const Input& input,
                             const Trial& trial, int jobs) const = 0;

  // The same for a solution that has only this known mistake.
  virtual Inspection inspect(std::string_view mistake, const Input& input) const = 0;

  // A note for a solution that fails at once, if it seems to be meant for another puzzle.
  virtual std::string note_on_stranger(const Source& solution) const = 0;

  // HTML that plays a film beside its input, and the script that a page with players needs once.
  virtual std::string player_html(const std::string& film, const std::string& input,
                                  const std::string& answer) const = 0;
  virtual std::string player_script() const = 0;
};

}  // namespace snakecheck::search
