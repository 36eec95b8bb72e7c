// What an engine reports: how a game ended, and how it stood along the way.
#pragma once

#include <cstdint>
#include <vector>

#include "core/case.h"

namespace snakecheck {

enum class Ending : std::uint8_t { wall, body };

struct Outcome {
  int end_time = 0;              // The puzzle's answer: the second in which the game ends.
  Ending ending = Ending::wall;  // What the head ran into.
  Cell head{};                   // The cell that it tried to enter; off the board for a wall.
  int length = 0;                // The length before that last move.
  int apples_eaten = 0;

  friend constexpr bool operator==(const Outcome&, const Outcome&) = default;
};

// In clockwise order.
enum class Heading : std::uint8_t { right, down, left, up };

// The game when a second is over, its turn included. Second 0 is the start.
struct State {
  int second = 0;
  Heading heading = Heading::right;
  std::vector<Cell> body;    // From the head to the tail.
  std::vector<Cell> apples;  // Those not eaten yet, in the order of the input.

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace snakecheck
