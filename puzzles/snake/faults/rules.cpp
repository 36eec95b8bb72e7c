// Misread rules, as found in public solutions, drafts and questions.
#include <utility>

#include "puzzles/snake/faults/faults.h"
#include "puzzles/snake/faults/textbook.h"

namespace snakecheck {
namespace {

struct StartUnmarked : Textbook {
  void start() override {
    Textbook::start();
    is_body(kStart) = 0;
  }
};

struct StartNeverFreed : Textbook {
  bool hits_body() override { return head == kStart || Textbook::hits_body(); }
};

struct StartsTwoLong : Textbook {
  void move_tail() override {
    if (!std::exchange(first_, false)) Textbook::move_tail();
  }
  bool first_ = true;
};

struct StartsDown : Textbook {
  void read(Case& /*input*/) override { direction = {1, 0}; }
};

struct SidesSwapped : Textbook {
  void turn(Side side) override { Textbook::turn(opposite(side)); }
};

struct NeverGrows : Textbook {
  bool eat() override { return false; }
};

struct TailFreeAfterMeal : Textbook {
  bool hits_body() override { return !(ate_ && head == body.back()) && Textbook::hits_body(); }
  bool eat() override { return ate_ = Textbook::eat(); }
  void move_tail() override {
    Textbook::move_tail();
    is_body(head) = 1;
  }
  bool ate_ = false;
};

struct LastSecondNotCounted : Textbook {
  int answer() override { return now - 1; }
};

struct SecondCountedFirst : Textbook {
  void start() override {
    Textbook::start();
    now = 1;
    steer();
  }
};

struct TurnsASecondLate : Textbook {
  void read(Case& input) override {
    for (Turn& turn : input.turns) ++turn.time;
  }
};

struct AppleStays : Textbook {
  bool eat() override { return is_apple(head) != 0; }
};

struct ApplesTransposed : Textbook {
  void read(Case& input) override {
    for (Cell& apple : input.apples) std::swap(apple.row, apple.column);
  }
};

struct ApplesOneBased : Textbook {
  void read(Case& input) override {
    for (Cell& apple : input.apples) apple = {apple.row + 1, apple.column + 1};
  }
};

struct ApplesInOrder : Textbook {
  bool eat() override {
    const int next = length() - 2;
    return next < apple_count(game) && game.apples[next] == head;
  }
};

struct TailMovesFirst : Textbook {
  bool hits_body() override { return head != body.back() && Textbook::hits_body(); }
  void move_tail() override {
    Textbook::move_tail();
    is_body(head) = 1;
  }
};

struct NoSelfCollision : Textbook {
  bool hits_body() override { return false; }
};

// For solutions that keep no list of the body, only the tail's cell.
struct LoneTail : Textbook {
  void move_tail() override {
    is_body(tail) = 0;
    body.pop_back();
    tail = next_tail();
  }
  virtual Cell next_tail() = 0;
  Cell tail = kStart;
};

struct TailTurnsLate : LoneTail {
  Cell next_tail() override {
    for (const Turn turn : game.turns) {
      if (turn.time + 1 == moves_) heading_ = heading_.turned(turn.side);
    }
    ++moves_;
    return moved(tail, heading_);
  }
  Direction heading_;
  int moves_ = 0;
};

struct TailByNeighbours : LoneTail {
  Cell next_tail() override {
    for (const Direction way : {Direction{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
      if (is_body(moved(tail, way)) != 0) return moved(tail, way);
    }
    return tail;
  }
};

struct TailFollowsHeading : LoneTail {
  Cell next_tail() override { return moved(tail, direction); }
};

struct TimeAsDuration : Textbook {
  void read(Case& input) override {
    int total = 0;
    for (Turn& turn : input.turns) turn.time = total += turn.time;
  }
};

struct TurnBeforeMove : Textbook {
  void move_head() override {
    Textbook::steer();
    Textbook::move_head();
  }
  void steer() override {}
};

struct NoTurnWhileEating : Textbook {
  bool eat() override { return ate_ = Textbook::eat(); }
  void turn(Side side) override {
    if (!ate_) Textbook::turn(side);
  }
  bool ate_ = false;
};

struct StopsAtLastTurn : Textbook {
  bool gives_up() override { return next_turn == turn_count(game); }
};

struct HeadingNeverWraps : Textbook {
  void turn(Side side) override {
    index_ += side == Side::right ? 1 : -1;
    if (side == Side::right) index_ = (index_ % 4 + 4) % 4;
    if (index_ < -4) throw Crash{"a heading index below -4"};
    Textbook::turn(side);
  }
  int index_ = 0;
};

struct NegativeRemainder : Textbook {
  void turn(Side side) override {
    if (side == Side::left && direction == Direction{}) throw Crash{"a heading index of -1"};
    Textbook::turn(side);
  }
};

struct WallOneFar : Textbook {
  bool hits_wall() override { return !on_board(head, game.board_side + 1); }
};

struct NegativeIndexWraps : Textbook {
  void move_head() override {
    Textbook::move_head();
    if (head.row == 0) head.row = game.board_side;
    if (head.column == 0) head.column = game.board_side;
  }
};

struct BiteNotCounted : Textbook {
  int answer() override { return hits_wall() ? now : now - 1; }
};

}  // namespace

std::vector<Fault> faults_of_rules() {
  return {
      {"start-unmarked", "The start cell is never marked as body.", play_as<StartUnmarked>},
      {"start-never-freed", "The start cell stays body for good.", play_as<StartNeverFreed>},
      {"starts-two-long", "The snake starts two cells long.", play_as<StartsTwoLong>},
      {"starts-down", "The snake starts heading down.", play_as<StartsDown>},
      {"apple-stays", "An eaten apple stays on the board.", play_as<AppleStays>},
      {"apples-transposed", "An apple's row and column are swapped.", play_as<ApplesTransposed>},
      {"apples-one-based", "Apples stay 1-based on a 0-based grid.", play_as<ApplesOneBased>},
      {"apples-in-order", "Apples can be eaten only in the input's order.", play_as<ApplesInOrder>},
      {"tail-moves-first", "The tail steps aside before the collision check.",
       play_as<TailMovesFirst>},
      {"no-self-collision", "The snake never collides with itself.", play_as<NoSelfCollision>},
      {"tail-turns-late", "The tail replays the turns a second late.", play_as<TailTurnsLate>},
      {"tail-by-neighbours", "The next tail cell is found by looking at the neighbours.",
       play_as<TailByNeighbours>},
      {"tail-follows-heading", "The tail moves along the head's heading.",
       play_as<TailFollowsHeading>},
      {"time-as-duration", "X is read as a duration, not as a time since the start.",
       play_as<TimeAsDuration>},
      {"turn-before-move", "The turn is applied before the move of its second.",
       play_as<TurnBeforeMove>},
      {"no-turn-while-eating", "A turn is lost in a second in which an apple is eaten.",
       play_as<NoTurnWhileEating>},
      {"stops-at-last-turn", "The game stops at the last turn.", play_as<StopsAtLastTurn>},
      {"heading-never-wraps", "The heading's index never wraps on left turns.",
       play_as<HeadingNeverWraps>},
      {"negative-remainder", "A left turn takes the remainder of a negative number.",
       play_as<NegativeRemainder>},
      {"wall-one-far", "The right and bottom walls stand one cell too far out.",
       play_as<WallOneFar>},
      {"negative-index-wraps",
       "The top and left walls are left to an index error that never comes.",
       play_as<NegativeIndexWraps>},
      {"bite-not-counted", "The second of a bite is not counted.", play_as<BiteNotCounted>},
      {"sides-swapped", "L and D are swapped.", play_as<SidesSwapped>},
      {"never-grows", "The snake never grows.", play_as<NeverGrows>},
      {"cells-compared-by-identity",
       "Cells are compared as objects, not by row and column, so no two are ever equal.",
       play_as<NeverGrows>},
      {"tail-free-after-meal", "The tail does not count as body in the second after a meal.",
       play_as<TailFreeAfterMeal>},
      {"last-second-not-counted", "The second in which the game ends is not counted.",
       play_as<LastSecondNotCounted>},
      {"second-counted-first", "The clock is a second ahead: it is counted before the first move.",
       play_as<SecondCountedFirst>},
      {"turns-a-second-late", "A turn is looked up before its second is counted, and comes late.",
       play_as<TurnsASecondLate>},
  };
}

}  // namespace snakecheck
