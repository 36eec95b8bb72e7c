#include "generators/walk.h"

#include <algorithm>

#include "generators/compass.h"

namespace snakecheck {
namespace {

// A rectangle that starts at the head: `out` cells to one side, `back` against the heading, and on.
struct Loop {
  Side side;
  int out;
  int back;

  int leg(int number) const { return number % 2 == 0 ? out : back; }
};

class Walker {
 public:
  Walker(const Habits& habits, Random& random)
      : habits_(habits), random_(random), visited_(habits.board_side) {
    visited_.set(head_, 0);
  }

  std::vector<Turn> walk() {
    set_out();
    const int last_loop_at = habits_.last_loop ? random_.between(3, 5) : 0;
    while (turns_left() > 1) {
      const int spare = turns_left() - last_loop_at;
      if (spare <= 0 && !closed_) {
        go_round(turns_left());
        closed_ = true;
      } else if (spare > 4 && random_.chance(habits_.loop_percent)) {
        go_round(spare - 1);
      } else if (!wander()) {
        return std::move(turns_);
      }
    }
    // The last turn may well lead straight into a wall.
    if (turns_left() == 1) turn(random_.chance(75) ? open_side() : favourite_side());
    return std::move(turns_);
  }

 private:
  int turns_left() const { return habits_.turns - static_cast<int>(turns_.size()); }

  void turn(Side side) {
    turns_.push_back({now_, side});
    direction_ = direction_.turned(side);
  }

  void go(int cells) {
    for (int i = 0; i < cells; ++i) {
      head_ = moved(head_, direction_);
      visited_.set(head_, ++now_);
    }
  }

  int last_run() const { return now_ - (turns_.empty() ? 0 : turns_.back().time); }

  int to_wall(Direction direction) const {
    return cells_to_wall(head_, direction, habits_.board_side);
  }

  bool is_clear(Cell cell, int second, int clearance) const {
    return visited_.at(cell) == Timetable::kNever || second - visited_.at(cell) > clearance;
  }

  // The cells ahead before a wall or a cell that was left too recently.
  int room(Direction direction, int most = kMaxSide) const {
    most = std::min(most, to_wall(direction));
    int cells = 0;
    while (cells < most &&
           is_clear(moved(head_, direction, cells + 1), now_ + cells + 1, habits_.clearance)) {
      ++cells;
    }
    return cells;
  }

  Side favourite_side() { return random_.chance(habits_.right_percent) ? Side::right : Side::left; }

  Side open_side() {
    Side side = favourite_side();
    if (habits_.stride == Stride::serpentine && !turns_.empty()) {
      side = turns_.size() % 2 == 1 ? turns_.back().side : opposite(turns_.back().side);
    }
    if (room(direction_.turned(side), 1) > 0) return side;
    if (room(direction_.turned(opposite(side)), 1) > 0) return opposite(side);
    return to_wall(direction_.turned(side)) > 0 ? side : opposite(side);
  }

  int stride() {
    const int most = std::max(1, room(direction_, habits_.stride == Stride::brief ? 3 : kMaxSide));
    switch (habits_.stride) {
      case Stride::far:
        return random_.between(most - most / 4, most);
      case Stride::full:
        return most;
      case Stride::serpentine:
        return direction_.down == 0 ? most : 1;
      default:
        return random_.between(1, most);
    }
  }

  void set_out() {
    if (habits_.goal.row == 1 || turns_left() < 2) return go(stride());
    go(habits_.goal.column - 1);
    turn(Side::right);
    go(habits_.goal.row - 1);
  }

  // Returns false if that run has passed the milestone, and the walk is over.
  bool wander() {
    turn(open_side());
    const int cells = stride();
    const int before = habits_.milestone - now_;
    if (before < 0 || before >= cells || turns_left() < 3) {
      go(cells);
      return true;
    }
    if (!habits_.last_loop) return false;
    const int half = habits_.loop / 2;
    const int back = random_.between(1, std::min(cells - before, half - 1));
    go(before + back);
    const Side side = open_side();
    follow({side, std::min(half - back, to_wall(direction_.turned(side))), back}, 3);
    return false;
  }

  void follow(Loop loop, int legs) {
    for (int leg = 0; leg < legs; ++leg) {
      turn(loop.side);
      go(loop.leg(leg));
    }
  }

  // A loop of the habitual perimeter, or a shorter one where the walls are too near.
  Loop draw_loop() {
    Side side = favourite_side();
    const int half = habits_.loop / 2;
    const int behind = to_wall(direction_.turned(side).turned(side));
    if (to_wall(direction_.turned(side)) <
        std::min(std::max(half - behind, 1), to_wall(direction_.turned(opposite(side))))) {
      side = opposite(side);
    }
    const int beside = to_wall(direction_.turned(side));
    const int longest = std::min(behind, half - 1);
    const int shortest = std::clamp(half - beside, 1, longest);
    // Going back just as far as the last run closes the loop on a corner, such as the start.
    const int back = random_.chance(40) ? std::clamp(last_run(), shortest, longest)
                                        : random_.between(shortest, longest);
    return {side, std::min(half - back, beside), back};
  }

  // Whether the loop meets no body that would keep the snake too short to fill it.
  bool is_clear(Loop loop) const {
    Cell cell = head_;
    Direction direction = direction_;
    int second = now_;
    for (int leg = 0; leg < 3; ++leg) {
      direction = direction.turned(loop.side);
      for (int i = 0; i < loop.leg(leg); ++i) {
        cell = moved(cell, direction);
        if (!is_clear(cell, ++second, habits_.loop - 1)) return false;
      }
    }
    return 2 * (loop.out + loop.back) == habits_.loop;
  }

  void go_round(int most_legs) {
    Loop loop = draw_loop();
    for (int tries = 0; tries < 4 && !is_clear(loop); ++tries) loop = draw_loop();
    const int closing_legs = loop.back <= last_run() ? 3 : 4;
    follow(loop, std::min(most_legs, closing_legs + random_.between(0, habits_.extra_legs)));
    if (room(direction_, 1) > 0 && random_.chance(50)) go(stride());
  }

  const Habits& habits_;
  Random& random_;
  Timetable visited_;
  Cell head_ = kStart;
  Direction direction_;
  int now_ = 0;
  bool closed_ = false;  // The last loop is walked.
  std::vector<Turn> turns_;
};

}  // namespace

std::vector<Turn> walk(const Habits& habits, Random& random) {
  return Walker(habits, random).walk();
}

}  // namespace snakecheck
