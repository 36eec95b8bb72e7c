// Apples as sets of their numbers: for each row and each column, those on it and those up to it.
// The apples of any span are then a few masks away, and are eaten with no branch and no store.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/run.h"

namespace snakecheck {

// The operations of LineGrid, for as many apples as a Word has bits.
template <class Word>
class AppleSets {
 public:
  static constexpr int kMostApples = 8 * sizeof(Word);

  explicit AppleSets(const Case& game) {
    std::fill_n(at_.begin(), game.board_side, Pair{});
    Word bit = 1;
    for (const Cell apple : game.apples) {
      at_[apple.column - 1][kAlongRow] |= bit;
      at_[apple.row - 1][kAlongColumn] |= bit;
      bit += bit;
    }
    Pair sum{};
    for (int place = 0; place < game.board_side; ++place) {
      sum = {sum[0] | at_[place][0], sum[1] | at_[place][1]};
      up_to_[place] = sum;
    }
  }

  int count(Span span) const { return size_of(left_ & within(span)); }

  int take(Span span) {
    const int total = count(span);
    left_ &= ~within(span);
    return total;
  }

 private:
  using Pair = std::array<Word, 2>;  // By Axis.

  // It may leave out the first cell, which the head has emptied.
  Word within(Span span) const {
    const Word between = up_to_[span.from][span.axis] ^ up_to_[span.to][span.axis];
    return (between | at_[span.to][span.axis]) & at_[span.line][across(span.axis)];
  }

  Word left_ = ~Word{0};
  std::array<Pair, kMaxSide> at_;
  std::array<Pair, kMaxSide> up_to_;
};

}  // namespace snakecheck
