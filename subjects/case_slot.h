// A case in plain memory, which processes can share and which outlives a crash.
#pragma once

#include <algorithm>
#include <array>

#include "core/case.h"

namespace snakecheck {

class CaseSlot {
 public:
  void put(const Case& game) {
    board_side_ = game.board_side;
    apple_count_ = std::min(game.apples.size(), apples_.size());
    turn_count_ = std::min(game.turns.size(), turns_.size());
    std::copy_n(game.apples.begin(), apple_count_, apples_.begin());
    std::copy_n(game.turns.begin(), turn_count_, turns_.begin());
  }

  Case get() const {
    return {board_side_,
            {apples_.begin(), apples_.begin() + apple_count_},
            {turns_.begin(), turns_.begin() + turn_count_}};
  }

 private:
  int board_side_;
  std::size_t apple_count_;
  std::size_t turn_count_;
  std::array<Cell, kMaxApples + 1> apples_;  // One spare each, to show a case with too many.
  std::array<Turn, kMaxTurns + 1> turns_;
};

}  // namespace snakecheck
