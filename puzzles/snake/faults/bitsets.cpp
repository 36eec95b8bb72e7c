// Mistakes that a bitset simulator, or one that moves a whole run at a time, is prone to.
#include <algorithm>

#include "puzzles/snake/faults/faults.h"
#include "puzzles/snake/faults/textbook.h"

namespace snakecheck {
namespace {

// A shift by the word's width or more wraps around on x86 and Arm.
template <int Bits>
struct ShiftWraps : Textbook {
  Cell key(Cell cell) override { return {cell.row, (cell.column - 1) % Bits + 1}; }
};

struct MaskStopsAtWord : Textbook {
  bool eat() override { return (head.row > 64) == (run_from_.row > 64) && Textbook::eat(); }
  void turn(Side side) override {
    run_from_ = head;
    Textbook::turn(side);
  }
  Cell run_from_ = kStart;
};

struct TopBitLost : Textbook {
  bool hits_body() override { return head.column != 64 && Textbook::hits_body(); }
};

struct RowsRunTogether : Textbook {
  void move_head() override {
    Textbook::move_head();
    if (game.board_side == 8 && head.column == 9) head = {head.row + 1, 1};
  }
};

struct StaleCrossLine : Textbook {
  bool eat() override {
    char& eaten = is_apple(head);  // Bit 1: eaten along a row. Bit 2: along a column.
    const char axis = direction.down == 0 ? 2 : 4;
    if (eaten == 0 || (eaten & axis) != 0) return false;
    eaten = static_cast<char>(eaten | axis);
    return true;
  }
};

struct TailTrimmedAfterRun : Textbook {
  void move_tail() override { ++owed_; }
  void turn(Side side) override {
    for (; owed_ > 0; --owed_) Textbook::move_tail();
    Textbook::turn(side);
  }
  int owed_ = 0;
};

struct GrowsAfterRun : Textbook {
  bool hits_body() override {
    return Textbook::hits_body() &&
           std::ranges::find(body, head) - body.begin() < length() - eaten_in_run_;
  }
  bool eat() override {
    const bool ate = Textbook::eat();
    eaten_in_run_ += ate ? 1 : 0;
    return ate;
  }
  void turn(Side side) override {
    eaten_in_run_ = 0;
    Textbook::turn(side);
  }
  int eaten_in_run_ = 0;
};

}  // namespace

std::vector<Fault> faults_of_bitsets() {
  return {
      {"shift-wraps-at-32", "A row's bits are set with a 32-bit shift.", play_as<ShiftWraps<32>>},
      {"shift-wraps-at-64", "A row is one 64-bit word.", play_as<ShiftWraps<64>>},
      {"mask-stops-at-word", "A column's mask covers only the word that the run starts in.",
       play_as<MaskStopsAtWord>},
      {"top-bit-lost", "The top bit of a word drops out of the collision test.",
       play_as<TopBitLost>},
      {"rows-run-together", "On a one-word board of 8, the right wall leads into the next row.",
       play_as<RowsRunTogether>},
      {"stale-cross-line", "An eaten apple is cleared from its row or its column, not both.",
       play_as<StaleCrossLine>},
      {"tail-trimmed-after-run", "The tail moves only when a straight run is over.",
       play_as<TailTrimmedAfterRun>},
      {"grows-after-run", "Apples lengthen the snake only when a straight run is over.",
       play_as<GrowsAfterRun>},
  };
}

}  // namespace snakecheck
