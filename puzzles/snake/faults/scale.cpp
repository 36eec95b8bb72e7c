// Mistakes that show only at scale: capacities, narrow integers, aliasing keys, give-up bounds.
#include <algorithm>
#include <cstdint>
#include <map>
#include <string>

#include "puzzles/snake/faults/faults.h"
#include "puzzles/snake/faults/textbook.h"

namespace snakecheck {
namespace {

struct GivesUpAtArea : Textbook {
  bool gives_up() override { return now >= game.board_side * game.board_side; }
};

template <int Seconds>
struct GivesUpAt : Textbook {
  bool gives_up() override { return now >= Seconds; }
};

struct RecursionOverflows : Textbook {
  void move_head() override {
    if (now >= 1000) throw Crash{"a RecursionError"};
    Textbook::move_head();
  }
};

struct TurnTableTooSmall : Textbook {
  void read(Case& input) override {
    if (input.turns.back().time >= kMaxTime) throw Crash{"index 10000 of a table of 10000"};
  }
};

struct GridTooSmall : Textbook {
  void grow() override {
    if (head.row == kMaxSide || head.column == kMaxSide) throw Crash{"index 100 of a grid of 100"};
    Textbook::grow();
  }
};

// A full ring overwrites its oldest entry, so that cell is never freed.
template <int Capacity>
struct BodyRing : Textbook {
  void grow() override {
    if (length() == Capacity) body.pop_back();
    Textbook::grow();
  }
};

struct HundredthTurnLost : Textbook {
  void read(Case& input) override { input.turns.resize(std::min(turn_count(input), 99)); }
};

struct HundredthAppleLost : Textbook {
  void read(Case& input) override { input.apples.resize(std::min(apple_count(input), 99)); }
};

struct TurnTimeInByte : Textbook {
  void read(Case& input) override {
    for (Turn& turn : input.turns) turn.time = static_cast<std::uint8_t>(turn.time);
  }
};

struct StampsInByte : Textbook {
  bool hits_body() override {
    const auto stamp = stamps_.find(head);
    return stamp != stamps_.end() && static_cast<std::uint8_t>(now - stamp->second - 1) < length();
  }
  void grow() override {
    stamps_[head] = now;
    Textbook::grow();
  }
  std::map<Cell, int> stamps_;
};

struct TurnsSortedAsText : Textbook {
  void read(Case& input) override {
    std::ranges::sort(input.turns, {}, [](Turn turn) { return std::to_string(turn.time); });
  }
};

struct AppleKeyTimesTen : Textbook {
  bool eat() override {
    return std::erase_if(game.apples, [&](Cell apple) {
             return apple.row * 10 + apple.column == head.row * 10 + head.column;
           }) != 0;
  }
};

// "1" + "12" is "11" + "2".
struct KeysJoinedAsText : Textbook {
  Cell key(Cell cell) override {
    const Cell twin{cell.row / 10, cell.row % 10 * 10 + cell.column};
    const bool aliased = cell.column < 10 && twin.column > 10 && on_board(twin, game.board_side);
    return aliased ? twin : cell;
  }
};

}  // namespace

std::vector<Fault> faults_of_scale() {
  return {
      {"gives-up-at-area", "The loop gives up after N*N seconds.", play_as<GivesUpAtArea>},
      {"gives-up-at-1000", "The loop gives up after 1000 seconds.", play_as<GivesUpAt<1000>>},
      {"gives-up-at-9999", "The loop stops short of second 10000.", play_as<GivesUpAt<9999>>},
      {"recursion-overflows", "One recursive call a second passes Python's limit of 1000 calls.",
       play_as<RecursionOverflows>},
      {"turn-table-too-small", "A table indexed by X has no entry for 10000.",
       play_as<TurnTableTooSmall>},
      {"grid-too-small", "A 1-based grid has no row or column 100.", play_as<GridTooSmall>},
      {"body-ring-of-64", "The body's ring buffer holds only 64 cells.", play_as<BodyRing<64>>},
      {"body-ring-of-101", "The body's ring buffer has no room for the new head at length 101.",
       play_as<BodyRing<101>>},
      {"hundredth-turn-lost", "The hundredth turn is lost.", play_as<HundredthTurnLost>},
      {"hundredth-apple-lost", "The hundredth apple is lost.", play_as<HundredthAppleLost>},
      {"turn-time-in-byte", "Turn times are kept in 8 bits.", play_as<TurnTimeInByte>},
      {"stamps-in-byte", "The second of a cell's last visit is kept in 8 bits.",
       play_as<StampsInByte>},
      {"turns-sorted-as-text", "Turn times are sorted as text, so 10 comes before 9.",
       play_as<TurnsSortedAsText>},
      {"apple-key-times-ten", "Apples are keyed by row*10 + column, which two cells can share.",
       play_as<AppleKeyTimesTen>},
      {"keys-joined-as-text", "Cells are keyed by row and column joined with no separator.",
       play_as<KeysJoinedAsText>},
  };
}

}  // namespace snakecheck
