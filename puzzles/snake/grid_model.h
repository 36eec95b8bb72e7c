// The rc::state model test: a grid must behave like a set of cells.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "core/case.h"
#include "core/run.h"

namespace snakecheck {

// Any grid, so that the commands are compiled once.
struct AnyGrid {
  std::function<void(Cell)> add;  // Unset for a footprint, to which `take` adds its span.
  std::function<int(Span)> count;
  std::function<int(Span)> take;
  std::function<bool(Cell)> contains;  // Unset for a grid of apples, which `count` tells it of.
};

template <class Grid>
AnyGrid apple_grid(int board_side) {
  const auto grid = std::make_shared<Grid>(board_side);
  return {[grid](Cell cell) { grid->add(cell); }, [grid](Span span) { return grid->count(span); },
          [grid](Span span) { return grid->take(span); }, nullptr};
}

// Returns RapidCheck's account of a minimal failing sequence of commands, or nothing.
std::string check_grid(const std::function<AnyGrid(int board_side)>& make, int largest_side,
                       std::uint64_t seed, int count);

}  // namespace snakecheck
