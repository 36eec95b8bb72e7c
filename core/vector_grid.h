// A DoubleWordGrid that lays out four apples at a time. It needs a little-endian machine, and pays
// only where each lane of a vector can be shifted by its own count, as with AVX2.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>

#include "core/word_grid.h"

namespace snakecheck {

class VectorGrid : public DoubleWordGrid {
 public:
  explicit VectorGrid(const Case& game) : DoubleWordGrid(game.board_side) {
    const int last = apple_count(game) - kLanes;
    if (last < 0) {
      for (const Cell apple : game.apples) add(apple);
      return;
    }
    Lanes low{};
    Lanes high{};
    for (int first = 0; first < apple_count(game); first += kLanes) {
      // The last four may overlap those before, which does no harm.
      Lanes cells;
      std::memcpy(&cells, &game.apples[std::min(first, last)], sizeof cells);
      const Lanes place = (cells & UINT32_MAX) * kSide + (cells >> 32) - (kSide + 1);
      const Lanes is_high = place >> 6;
      low |= (is_high ^ 1) << (place & 63);
      high |= is_high << (place & 63);
    }
    for (int lane = 0; lane < kLanes; ++lane) add_all(DoubleWord{high[lane]} << 64 | low[lane]);
  }

 private:
  static constexpr int kLanes = 4;
  using Lanes [[gnu::vector_size(kLanes * sizeof(Cell))]] = std::uint64_t;
};

}  // namespace snakecheck
