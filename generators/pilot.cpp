#include "generators/pilot.h"

#include <algorithm>
#include <bitset>
#include <cstdlib>

#include "generators/repair.h"

namespace snakecheck {
namespace {

constexpr int kApple = -2;  // In the timetable, while the original game is played.

int number_of(Cell cell) { return (cell.row - 1) * kMaxSide + cell.column - 1; }

Direction reversed(Direction way) { return {-way.down, -way.right}; }

}  // namespace

Pilot::Pilot(const Case& game, int second) : original_(game), visited_(game.board_side) {
  path_.reserve(std::clamp(second, 0, kMaxTime) + 2 * kMaxSide);
  eaten_.reserve(kMaxApples);
  turns_.reserve(kMaxTurns);
  for (const Cell apple : game.apples) visited_.set(apple, kApple);
  visited_.set(kStart, 0);
  Direction way;
  for (auto turn = game.turns.begin(); now() < second;) {
    if (turn != game.turns.end() && turn->time == now()) way = way.turned(turn++->side);
    const int until = turn == game.turns.end() ? second : std::min(second, turn->time);
    const int cells = cells_to_event(way, until - now());
    if (cells <= 0) break;
    const bool has_apple = visited_.at(moved(head(), way, cells)) == kApple;
    go(way, cells);
    if (has_apple) eat();
  }
}

// How far it can go, up to `most` cells, until it has eaten or is about to die.
int Pilot::cells_to_event(Direction way, int most) const {
  most = std::min(most, cells_to_wall(head(), way, board_side()));
  for (int cells = 1; cells <= most; ++cells) {
    const Cell cell = moved(head(), way, cells);
    if (is_body(cell, now() + cells, length())) return cells - 1;
    if (visited_.at(cell) == kApple) return cells;
  }
  return most;
}

bool Pilot::can_turn_to(Direction way) const {
  return way == direction_ || (way != reversed(direction_) && now() > 0 && turns_left() > 0);
}

bool Pilot::is_body(Cell cell, int second, int length) const {
  return visited_.at(cell) >= std::max(0, second - length);
}

int Pilot::room(Direction way, int most) const {
  if (!can_turn_to(way)) return 0;
  most = std::min(most, cells_to_wall(head(), way, board_side()));
  int cells = 0;
  while (cells < most && !is_body(moved(head(), way, cells + 1), now() + 1, length())) ++cells;
  return cells;
}

void Pilot::go(Direction way, int cells) {
  if (cells == 0) return;
  if (way != direction_) {
    turns_.push_back({now(), way == direction_.turned(Side::left) ? Side::left : Side::right});
  }
  direction_ = way;
  Cell cell = head();
  is_first_visit_ = visited_.at(moved(cell, way, cells)) < 0;
  for (int second = now() + 1; cells > 0; --cells, ++second) {
    cell = moved(cell, way);
    path_.emplace_back() = cell;
    visited_.set(cell, second);
  }
}

void Pilot::eat() {
  if (is_first_visit_ && length() <= kMaxApples) eaten_.push_back(head());
  is_first_visit_ = false;
}

bool Pilot::fly(const Flight& flight, int meals) {
  const int arrival = now() + flight[0].cells + flight[1].cells + flight[2].cells;
  const int longest = length() + meals;
  Cell cell = head();
  Direction way = direction_;
  int second = now();
  int grown = length();
  int turns = 0;
  for (const Leg leg : flight) {
    if (leg.cells == 0) continue;
    if (leg.way == reversed(way) || (leg.way != way && (second == 0 || ++turns > turns_left())))
      return false;
    way = leg.way;
    for (int i = 0; i < leg.cells; ++i) {
      cell = moved(cell, way);
      if (!on_board(cell, board_side())) return false;
      if (++second == arrival) break;
      if (is_body(cell, second, grown)) return false;
      if (grown < longest && visited_.at(cell) < 0) ++grown;
    }
  }
  if (grown < longest || longest > kMaxApples + 1) return false;
  for (const Leg leg : flight) {
    int left = leg.cells;
    for (; left > 0 && length() < longest; --left) {
      go(leg.way);
      eat();
    }
    go(leg.way, left);
  }
  return true;
}

Case Pilot::game() const {
  Case game{board_side(), eaten_, turns_};
  // Strays keep their places among the apples that were there before, as far as there is room.
  std::vector<Cell> old;
  int spare = kMaxApples - apple_count(game);
  std::bitset<kMaxSide * kMaxSide> is_eaten;
  for (const Cell apple : eaten_) is_eaten[number_of(apple)] = true;
  for (const Cell apple : original_.apples) {
    if (visited_.at(apple) < 0 ? spare-- > 0 : is_eaten[number_of(apple)]) old.push_back(apple);
  }
  game.apples.insert(game.apples.begin(), old.begin(), old.end());
  // The last turn stays too if it comes too late to be played.
  if (!original_.turns.empty() && original_.turns.back().time > now() + board_side()) {
    game.turns.push_back(original_.turns.back());
  }
  return repaired(std::move(game));
}

int distance_between(Cell from, Cell to) {
  return std::abs(to.row - from.row) + std::abs(to.column - from.column);
}

std::optional<Pilot::Flight> flight_between(Cell from, Cell to, int seconds, bool along_row,
                                            int sign) {
  const int spare = seconds - distance_between(from, to);
  if (spare < 0 || spare % 2 != 0 || seconds == 0) return std::nullopt;
  const auto leg = [](bool horizontal, int cells) {
    const int step = cells < 0 ? -1 : 1;
    return Pilot::Leg{horizontal ? Direction{0, step} : Direction{step, 0}, std::abs(cells)};
  };
  const int along = along_row ? to.column - from.column : to.row - from.row;
  const int aside = along_row ? to.row - from.row : to.column - from.column;
  const int out = sign > 0 ? std::max(along, 0) + spare / 2 : std::min(along, 0) - spare / 2;
  return Pilot::Flight{leg(along_row, out), leg(!along_row, aside), leg(along_row, along - out)};
}

}  // namespace snakecheck
