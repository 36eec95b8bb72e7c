#include <fmt/format.h>

#include "cli/commands/options.h"
#include "cli/input.h"
#include "cli/language.h"
#include "cli/puzzles.h"
#include "oracle/oracle.h"
#include "os/interrupt.h"
#include "os/messages.h"
#include "os/own_files.h"
#include "puzzles/snake/input.h"
#include "puzzles/snake/picture.h"
#include "puzzles/snake/player.h"
#include "report/pages/pages.h"
#include "report/terminal.h"

namespace snakecheck::cli {
namespace {

ExitCode run_show(const Arguments& arguments) {
  const Case game = snake::game_of(load_input(*default_puzzle(), only_operand(arguments)));
  const Outcome outcome = oracle::play(game);
  const std::optional<std::int64_t> only = arguments.count("second", 0, outcome.end_time - 1);
  if (const std::optional<std::string> html = arguments.text("html")) {
    const std::string title = os::Path(arguments.operands().front()).filename();
    const std::string player =
        snake::player_html(snake::film_of(game, static_cast<int>(only.value_or(0))),
                           write_case(game), std::to_string(outcome.end_time));
    os::write_own_file(*html, page(title, player, *default_puzzle()));
    print_line("wrote " + *html);
    return kNothingFound;
  }
  print_line(snake::legend());
  State state = oracle::start(game);
  do {
    os::throw_if_interrupted();
    if (only.value_or(state.second) != state.second) continue;
    print("\n" + tr("Second {}, length {}", state.second, state.body.size()) + "\n" +
          snake::draw(state, game.board_side));
  } while (!oracle::step(game, state));
  print_line("\n" + tr("The snake {}.", snake::story_of(outcome)) + "\n" +
             tr("Answer: {}", outcome.end_time));
  return kNothingFound;
}

}  // namespace

Command show_command() {
  return {"show",
          "FILE",
          "Draw the game, second by second.",
          "show case.in --html case.html",
          {{"html", "FILE", "write one self-contained page that plays the game"},
           {"second", "N", "draw only this second, or start the page there"},
           kLang},
          run_show};
}

}  // namespace snakecheck::cli
