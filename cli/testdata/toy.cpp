// The general commands, for the puzzle "print the largest number".
#include "cli/dispatch.h"
#include "cli/puzzles.h"
#include "search/testing.h"

namespace snakecheck::cli {

const Options& puzzle_options() {
  static const Options none;
  return none;
}

const search::SharedPuzzle& default_puzzle() {
  static const search::SharedPuzzle puzzle = search::largest_number();
  return puzzle;
}

search::SharedPuzzle choose_puzzle(const Arguments& /*arguments*/) { return default_puzzle(); }

const std::vector<Command>& commands() {
  static const std::vector<Command> table{check_command(), try_command(),   props_command(),
                                          fuzz_command(),  merge_command(), minimize_command(),
                                          gen_command(),   grade_command()};
  return table;
}

}  // namespace snakecheck::cli

int main(int count, char** words) {
  return snakecheck::cli::run_program({"toy", words[0]}, {words + 1, words + count});
}
