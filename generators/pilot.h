// Takes over a game at some second and steers it on, knowing the snake's body. All that has
// happened until then stays as it was, so a wrong state of that time is still there to be shown.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "core/case.h"
#include "generators/compass.h"

namespace snakecheck {

class Pilot {
 public:
  // Takes over when `second` is over, or else just before the game would end.
  Pilot(const Case& game, int second);

  int board_side() const { return original_.board_side; }
  int now() const { return static_cast<int>(path_.size()) - 1; }
  int length() const { return 1 + static_cast<int>(eaten_.size()); }
  int turns_left() const { return kMaxTurns - static_cast<int>(turns_.size()); }
  Cell head() const { return path_.back(); }
  Cell at(int second) const { return path_[second]; }
  Direction direction() const { return direction_; }

  // How many cells, up to `most`, it can go that way alive, even if it eats in each.
  int room(Direction way, int most) const;

  // A second for each cell. It must survive them.
  void go(Direction way, int cells = 1);

  // Lays an apple under the head, if that is on its cell for the first time.
  void eat();

  // Three straight legs, of which any may be empty.
  struct Leg {
    Direction way;
    int cells;
  };
  using Flight = std::array<Leg, 3>;

  // Flies, and eats `meals` apples as soon as it can. The last move may be a bite. Does nothing and
  // returns false if it would die sooner, or lack a turn or a fresh cell.
  bool fly(const Flight& flight, int meals);

  // The game so far. It goes straight on from here, over the apples that it has not met.
  Case game() const;

 private:
  bool can_turn_to(Direction way) const;
  bool is_body(Cell cell, int second, int length) const;
  int cells_to_event(Direction way, int most) const;

  Case original_;
  std::vector<Cell> path_{kStart};
  std::vector<Cell> eaten_;
  std::vector<Turn> turns_;
  Direction direction_;
  Timetable visited_;
  bool is_first_visit_ = false;
};

// A flight of exactly `seconds` between two cells, which sets off along a row or a column. It goes
// round by the side of `sign` if it has time to spare. None if the time cannot be met.
std::optional<Pilot::Flight> flight_between(Cell from, Cell to, int seconds, bool along_row,
                                            int sign);

int distance_between(Cell from, Cell to);

}  // namespace snakecheck
