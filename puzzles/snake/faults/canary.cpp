// The canary of a campaign: a fault that only the coverage of its own code leads to.
#include "oracle/oracle.h"
#include "puzzles/snake/faults/faults.h"

namespace snakecheck {
namespace {

// A blind case opens all six locks once in millions. Each lock is a branch of its own, so a fuzzer
// that sees branches opens them one by one.
Response play_behind_locks(const Case& game) {
  volatile int tried = 0;  // The optimizer cannot join the branches across it.
  const auto opens = [&](int number, int wanted) {
    tried = tried + 1;
    return number % 11 == wanted;
  };
  const bool is_open = opens(game.turns.front().time, 9) && opens(turn_count(game), 5) &&
                       opens(game.turns[1].time, 7) && opens(game.board_side, 10) &&
                       opens(apple_count(game), 8) && opens(game.turns.back().time, 6);
  return {.answer = oracle::play(game).end_time + (is_open ? 1 : 0)};
}

}  // namespace

const Fault& canary_fault() {
  static const Fault fault{"canary", "The answer is wrong behind six locks.", play_behind_locks};
  return fault;
}

}  // namespace snakecheck
