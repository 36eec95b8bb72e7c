#include "cli/input.h"
#include "cli/options.h"
#include "cli/terminal.h"
#include "core/simulator.h"
#include "oracle/oracle.h"

namespace snakecheck::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  const bool naive = arguments.choice("engine", {"bitset", "oracle"}) == "oracle";
  const Case game = load_case(only_operand(arguments));
  print_line(std::to_string((naive ? oracle::play(game) : simulate(game)).end_time));
  return kNothingFound;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "[FILE]",
          "Print the answer alone. Reads standard input without FILE.",
          "solve --engine oracle case.in",
          {{"engine", "NAME", "bitset (the default) or oracle"}},
          run};
}

}  // namespace snakecheck::cli
