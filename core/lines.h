// A bitset for each row and one for each column of a board, so that any straight span is one mask.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/case.h"
#include "core/run.h"

namespace snakecheck {

// A line is `Words` words of `WordBits` bits. The simulator uses whole words; the harness also runs
// it on words of a few bits, so that the smallest boards cross word boundaries.
template <int Words, int WordBits>
class Lines {
 public:
  using Word = std::uint64_t;

  static constexpr int kSide = std::min(Words * WordBits, kMaxSide);

  // Empty. Lines beyond the board are never read, so they are not cleared.
  explicit Lines(int board_side) { std::fill_n(lines_.begin(), board_side, LinePair{}); }

  // The bits of one word that are set and lie in the span.
  Word within(Span span, int word) const {
    return lines_[span.line][span.axis][word] & mask(span, word);
  }

  void fill(Span span) {
    for (int word = 0; word < Words; ++word) lines_[span.line][span.axis][word] |= mask(span, word);
  }

  int bit(Axis axis, int line, unsigned place) const {
    return (lines_[line][axis][word_of(place)] >> (place % WordBits)) & 1;
  }

  void flip(Axis axis, int line, unsigned place) {
    lines_[line][axis][word_of(place)] ^= Word{1} << (place % WordBits);
  }

 private:
  using Line = std::array<Word, Words>;
  using LinePair = std::array<Line, 2>;  // Row i and column i, by Axis.

  static constexpr unsigned word_of(unsigned place) { return Words == 1 ? 0 : place / WordBits; }

  // kBefore[p] has the bits of all places before p.
  static constexpr std::array<Line, kSide + 1> kBefore = [] {
    std::array<Line, kSide + 1> masks{};
    for (int place = 0; place < kSide; ++place) {
      masks[place + 1] = masks[place];
      masks[place + 1][place / WordBits] |= Word{1} << (place % WordBits);
    }
    return masks;
  }();

  static Word mask(Span span, int word) {
    return kBefore[std::max(span.from, span.to) + 1][word] ^
           kBefore[std::min(span.from, span.to)][word];
  }

  std::array<LinePair, kSide> lines_;
};

}  // namespace snakecheck
