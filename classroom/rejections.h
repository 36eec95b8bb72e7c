// Which of a setter's tests reject which solutions.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runner/solution.h"
#include "search/effort.h"
#include "search/puzzle.h"
#include "search/search_result.h"

namespace snakecheck::classroom {

struct Rejections {
  search::Mistake solution;
  std::vector<int> tests{};                      // Those that it fails in a fresh process.
  std::optional<search::Counterexample> hole{};  // If there are none: a case that would reject it.
  std::int64_t runs = 0;                         // Of the search for that.
  std::string trouble{};                         // Why there is no verdict, if there is none.
  bool is_mutant = false;
  std::string doubt{};  // Of a difference that the search could not confirm.
};

// Mutants that do not build are left out.
std::vector<Rejections> rejections_of(const search::SharedPuzzle& puzzle,
                                      const std::vector<search::WrongSolution>& solutions,
                                      const std::vector<search::Input>& tests,
                                      ProgramOptions options, std::uint64_t seed,
                                      const Workers& workers);

// Few tests that between them reject every solution that any does. It is greedy, so not always
// least.
std::vector<int> rejecting_set(const std::vector<Rejections>& all);

}  // namespace snakecheck::classroom
