#include "fuzz/target/puzzles.h"

#include "core/simulator.h"
#include "fuzz/target/feedback.h"
#include "puzzles/programs/puzzle.h"
#include "puzzles/snake/input.h"
#include "puzzles/snake/puzzle.h"

namespace snakecheck::fuzz {

search::SharedPuzzle reopen_puzzle(const std::string& description) {
  if (description.empty()) return snake::screened_puzzle();
  return programs::open_puzzle(programs::described_definition(description),
                               snake::screened_puzzle().get());
}

bool feed_back_state(const search::Puzzle& puzzle, const search::Input& input) {
  if (!puzzle.is_default()) return false;
  note_game(snake::game_of(input), simulate(snake::game_of(input)));
  return true;
}

}  // namespace snakecheck::fuzz
