#include "cli/commands/options.h"
#include "cli/input.h"
#include "cli/puzzles.h"
#include "core/simulator.h"
#include "oracle/oracle.h"
#include "puzzles/snake/engines.h"
#include "puzzles/snake/input.h"
#include "report/terminal.h"

namespace snakecheck::cli {
namespace {

ExitCode run_solve(const Arguments& arguments) {
  if (const search::SharedPuzzle puzzle = choose_puzzle(arguments); !puzzle->is_default()) {
    const search::Answer answer =
        puzzle->reference->confirmed_answer(load_input(*puzzle, only_operand(arguments)));
    if (answer.kind != search::Answer::Kind::known)
      throw InputError("the puzzle's oracle gives no answer to it");
    print(answer.text);
    return kNothingFound;
  }
  const Subject own = default_subject();
  const std::string engine = is_bitset_simulator(own)
                                 ? arguments.choice("engine", {"bitset", "oracle"})
                                 : arguments.choice("engine", {"bitset", "oracle", own.name});
  const Case game = snake::game_of(load_input(*default_puzzle(), only_operand(arguments)));
  const int answer = engine == own.name
                         ? own.run(game).answer
                         : (engine == "oracle" ? oracle::play(game) : simulate(game)).end_time;
  print_line(std::to_string(answer));
  return kNothingFound;
}

}  // namespace

Command solve_command() {
  static const std::string engines =
      "bitset (the default) or oracle" +
      (is_bitset_simulator(default_subject()) ? "" : ", or " + default_subject().name);
  return {"solve",
          "[FILE]",
          "Print the answer alone. Reads standard input without FILE.",
          "solve --engine oracle case.in",
          with_puzzle_options({{"engine", "NAME", engines}}),
          run_solve};
}

}  // namespace snakecheck::cli
