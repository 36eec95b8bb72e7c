#include "puzzles/snake/faults/textbook.h"

namespace snakecheck {

namespace {

thread_local std::vector<std::vector<Cell>>* recorded_bodies = nullptr;

}  // namespace

std::vector<std::vector<Cell>> Textbook::bodies_in(const std::function<void()>& run) {
  std::vector<std::vector<Cell>> bodies;
  recorded_bodies = &bodies;
  run();
  recorded_bodies = nullptr;
  return bodies;
}

Response Textbook::play(const Case& input) {
  try {
    game = input;
    read(game);
    const std::size_t width = game.board_side + 2;
    grid_.resize(width * width);
    start();
    std::optional<Ending> ending;
    while (!ending && !gives_up()) {
      if (recorded_bodies != nullptr) recorded_bodies->emplace_back(body.begin(), body.end());
      if (++now > 2 * kMaxTime) return {.trouble = Verdict::timeout, .detail = "it never ends"};
      ending = tick();
    }
    if (!ending) return {.answer = answer()};
    return response_of({answer(), *ending, head, length(), length() - 1});
  } catch (const Crash& crash) {
    return {.trouble = Verdict::crash, .detail = crash.cause};
  }
}

void Textbook::start() {
  for (const Cell apple : game.apples) is_apple(apple) = 1;
  grow();
}

std::optional<Ending> Textbook::tick() {
  move_head();
  if (hits_wall()) return Ending::wall;
  if (hits_body()) return Ending::body;
  grow();
  if (!eat()) move_tail();
  steer();
  return std::nullopt;
}

void Textbook::grow() {
  body.push_front(head);
  is_body(head) = 1;
}

bool Textbook::eat() {
  const bool found = is_apple(head) != 0;
  is_apple(head) = 0;
  return found;
}

void Textbook::move_tail() {
  is_body(body.back()) = 0;
  body.pop_back();
}

void Textbook::steer() {
  if (next_turn < turn_count(game) && game.turns[next_turn].time == now) {
    turn(game.turns[next_turn++].side);
  }
}

Textbook::Square& Textbook::square(Cell cell) {
  cell = key(cell);
  if (!on_board({cell.row + 1, cell.column + 1}, game.board_side + 2)) {
    throw Crash{"an index outside the grid"};
  }
  return grid_[cell.row * (game.board_side + 2) + cell.column];
}

}  // namespace snakecheck
