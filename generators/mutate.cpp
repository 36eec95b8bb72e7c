#include "generators/mutate.h"

#include <algorithm>
#include <array>
#include <utility>

#include "generators/compose.h"
#include "generators/manoeuvres.h"
#include "generators/profiles.h"
#include "generators/repair.h"
#include "generators/route.h"

namespace snakecheck {
namespace {

int nudge(Random& random) {
  const int amount = random.spread(1, 64);
  return random.chance(50) ? amount : -amount;
}

int any_turn(const Case& game, Random& random) { return random.below(game.turns.size()); }

void delay(Case& game, int first_turn, int seconds) {
  for (int i = first_turn; i < turn_count(game); ++i) game.turns[i].time += seconds;
}

void resize_board(Case& game, Random& random) {
  game.board_side = random.chance(10) ? kMaxSide : game.board_side + nudge(random);
}

void stretch_run(Case& game, Random& random) {
  const int turn = any_turn(game, random);
  delay(game, turn, nudge(random));
}

// Runs two apart are parallel: changing both by as much keeps a loop closed.
void stretch_loop(Case& game, Random& random) {
  const int turn = any_turn(game, random);
  const int seconds = nudge(random);
  delay(game, turn, seconds);
  delay(game, turn + 2, seconds);
}

// Moves the whole game towards the far corner, on a board that grows with it.
void move_outwards(Case& game, Random& random) {
  const int cells = random.between(0, kMaxSide - game.board_side);
  delay(game, 0, cells);
  delay(game, 1, cells);
  game.board_side += cells;
  for (Cell& apple : game.apples) apple = {apple.row + cells, apple.column + cells};
}

void flip_turn(Case& game, Random& random) {
  Turn& turn = game.turns[any_turn(game, random)];
  turn.side = opposite(turn.side);
}

void add_turn(Case& game, Random& random) {
  const int near = game.turns[any_turn(game, random)].time;
  const int after = game.turns.back().time + random.between(1, game.board_side - 1);
  game.turns.push_back({random.pick({near + nudge(random), after, after, kMaxTime}),
                        random.pick({Side::left, Side::right})});
}

void drop_turns(Case& game, Random& random) {
  const int first = any_turn(game, random);
  const int count = random.spread(1, turn_count(game) - first);
  game.turns.erase(game.turns.begin() + first, game.turns.begin() + first + count);
}

// Plays four turns again and again, which is a lap wherever they close a loop.
void repeat_turns(Case& game, Random& random) {
  if (turn_count(game) < 5) return;
  const int end = random.between(4, turn_count(game) - 1);
  const int period = game.turns[end].time - game.turns[end - 4].time;
  for (int laps = random.spread(1, 24); laps > 0 && turn_count(game) < kMaxTurns; --laps) {
    const std::vector<Turn> lap(game.turns.begin() + end - 4, game.turns.begin() + end);
    game.turns.insert(game.turns.begin() + end, lap.begin(), lap.end());
    delay(game, end, period);
  }
}

void add_apples(Case& game, Random& random) {
  const Route route(game);
  const int first = random.below(route.wall_time());
  const int end = std::min(route.wall_time(), first + random.spread(1, kMaxApples));
  for (int second = first; second < end; ++second) game.apples.push_back(route.at(second));
}

void drop_apple(Case& game, Random& random) {
  if (game.apples.empty()) return;
  game.apples.erase(game.apples.begin() + random.below(game.apples.size()));
}

void move_apple(Case& game, Random& random) {
  if (game.apples.empty()) return;
  Cell& apple = game.apples[random.below(game.apples.size())];
  apple = {apple.row + random.between(-1, 1), apple.column + random.between(-1, 1)};
}

void refurnish(Case& game, Random& random) {
  const Habits habits = draw_habits(game.board_side, random);
  game = furnish(std::move(game), habits, random);
}

int any_second(const Case& game, Random& random) {
  const int end = std::min(game.turns.back().time, turn_count(game) * game.board_side) + 1;
  return Pilot(game, random.between(1, end)).now();
}

void end_otherwise(Case& game, Random& random) {
  game = end_around(game, any_second(game, random), random);
}

void tangle_on(Case& game, Random& random) {
  Pilot pilot(game, any_second(game, random));
  const int turns = random.spread(1, kMaxTurns);
  tangle(pilot, turns, pilot.length() + random.spread(0, kMaxApples), random);
  strike(pilot, 0, random);
  game = pilot.game();
}

void start_afresh(Case& game, Random& random) { game = swarm().draw(random); }

constexpr std::array kMutations{
    resize_board,  stretch_run,   stretch_loop,  move_outwards, flip_turn,  add_turn,
    drop_turns,    repeat_turns,  add_apples,    drop_apple,    move_apple, refurnish,
    end_otherwise, end_otherwise, end_otherwise, tangle_on,     tangle_on,  start_afresh};

}  // namespace

Case mutate(Case game, Random& random) {
  kMutations[random.below(kMutations.size())](game, random);
  return repaired(std::move(game));
}

Case cross_over(const Case& first, const Case& second, Random& random) {
  Case child = first;
  child.board_side = std::max(first.board_side, second.board_side);
  child.turns.resize(any_turn(first, random) + 1);
  const int from = any_turn(second, random);
  const int shift = child.turns.back().time - (from == 0 ? 0 : second.turns[from - 1].time);
  for (int i = from; i < turn_count(second); ++i) {
    child.turns.push_back({second.turns[i].time + shift, second.turns[i].side});
  }
  if (random.chance(50)) {
    child.apples.insert(child.apples.end(), second.apples.begin(), second.apples.end());
  }
  return repaired(std::move(child));
}

}  // namespace snakecheck
