// Apples as sets of their numbers: for each row and each column, those that lie before it. The
// apples of any span are then a few masks away, and are eaten with no branch and no store.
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
    std::fill_n(before_.begin(), game.board_side + 1, Pair{});
    Word bit = 1;
    for (const Cell apple : game.apples) {
      before_[apple.column][kAlongRow] |= bit;
      before_[apple.row][kAlongColumn] |= bit;
      bit += bit;
    }
    Pair sum{};
    for (int place = 1; place <= game.board_side; ++place) {
      sum = {sum[0] | before_[place][0], sum[1] | before_[place][1]};
      before_[place] = sum;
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

  Word between(Axis axis, int first, int last) const {
    return before_[last + 1][axis] ^ before_[first][axis];
  }

  Word within(Span span) const {
    return between(span.axis, std::min(span.from, span.to), std::max(span.from, span.to)) &
           between(across(span.axis), span.line, span.line);
  }

  Word left_ = ~Word{0};
  std::array<Pair, kMaxSide + 1> before_;
};

}  // namespace snakecheck
