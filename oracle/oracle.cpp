#include "oracle/oracle.h"

#include <algorithm>
#include <utility>

namespace snakecheck::oracle {
namespace {

Cell ahead(Cell cell, Heading heading) {
  if (heading == Heading::right) return {cell.row, cell.column + 1};
  if (heading == Heading::down) return {cell.row + 1, cell.column};
  if (heading == Heading::left) return {cell.row, cell.column - 1};
  return {cell.row - 1, cell.column};
}

Heading turned(Heading heading, Side side) {
  const bool right = side == Side::right;
  if (heading == Heading::right) return right ? Heading::down : Heading::up;
  if (heading == Heading::down) return right ? Heading::left : Heading::right;
  if (heading == Heading::left) return right ? Heading::up : Heading::down;
  return right ? Heading::right : Heading::left;
}

bool contains(const std::vector<Cell>& cells, Cell cell) {
  return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

Outcome ended(const Case& game, const State& state, Ending ending, Cell head) {
  return {.end_time = state.second + 1,
          .ending = ending,
          .head = head,
          .length = static_cast<int>(state.body.size()),
          .apples_eaten = static_cast<int>(game.apples.size() - state.apples.size())};
}

}  // namespace

State start(const Case& game) {
  return {.second = 0, .heading = Heading::right, .body = {Cell{1, 1}}, .apples = game.apples};
}

std::optional<Outcome> step(const Case& game, State& state) {
  // 1. The head moves. The tail has not moved yet, so it counts as body.
  const Cell head = ahead(state.body.front(), state.heading);
  const int n = game.board_side;
  if (head.row < 1 || head.row > n || head.column < 1 || head.column > n) {
    return ended(game, state, Ending::wall, head);
  }
  if (contains(state.body, head)) return ended(game, state, Ending::body, head);
  state.second += 1;

  // 2. Each part moves up to the cell of the one before it, and the tail leaves its cell. But an
  // apple is eaten for good, and then the tail stays.
  Cell vacated = head;
  for (Cell& part : state.body) std::swap(part, vacated);
  if (contains(state.apples, head)) {
    std::erase(state.apples, head);
    state.body.push_back(vacated);
  }

  // 3. A turn of this second changes the heading.
  for (const Turn turn : game.turns) {
    if (turn.time == state.second) state.heading = turned(state.heading, turn.side);
  }
  return std::nullopt;
}

Outcome play(const Case& game) {
  State state = start(game);
  while (true) {
    if (const std::optional<Outcome> outcome = step(game, state)) return *outcome;
  }
}

State state_at(const Case& game, int second) {
  State state = start(game);
  while (state.second < second) {
    if (step(game, state)) break;
  }
  return state;
}

}  // namespace snakecheck::oracle
