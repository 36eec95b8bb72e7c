// A solution that is known to be wrong: a planted fault, or a file that a problem keeps.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "runner/solution.h"
#include "search/trial.h"

namespace snakecheck::search {

struct Mistake {
  std::string name;
  std::string sentence{};  // As told to the author of a solution. A file has none.
  std::string advice{};    // Why it is wrong, and what to do instead.
};

struct WrongSolution {
  Mistake mistake;
  std::function<std::shared_ptr<Runner>(const Puzzle&, const ProgramOptions&)> open;
  // Whether it would have been judged so on the case. Only one that is quick to run has this, and
  // then a report can name its mistake.
  std::function<bool(const Input&, const Trial&)> behaves_like{};

  // We have made it of the reference, so it may well be right, or not build.
  bool is_mutant = false;
};

// The solution in this file, under its path as its name.
WrongSolution solution_in_file(const std::string& file, const Neighbourhood& neighbourhood = {});

}  // namespace snakecheck::search
