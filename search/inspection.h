// What a puzzle learns by watching a solution's variables.
#pragma once

#include <optional>
#include <set>
#include <string>

namespace snakecheck::search {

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

}  // namespace snakecheck::search
