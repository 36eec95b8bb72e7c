#include "cli/commands/problem.h"

#include "cli/input.h"
#include "snake/engines.h"
#include "snake/input.h"
#include "snake/puzzle.h"

namespace snakecheck::cli {

Problem problem_of(const Arguments& arguments) {
  // Our simulator screens the answers of any subject but itself.
  const bool has_other_subject =
      !arguments.operands().empty() || arguments.has("cmd") || arguments.has("fault");
  const bool tests_our_simulator = !has_other_subject && is_bitset_simulator(default_subject());
  return {tests_our_simulator ? snake::puzzle_by_oracle() : snake::screened_puzzle()};
}

search::Input load_input(const Problem& /*problem*/, const std::string& file) {
  return snake::input_of(load_case(file));
}

}  // namespace snakecheck::cli
