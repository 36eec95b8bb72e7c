// Every small case, one by one.
//
// The enumerated cases are the valid ones whose apples are listed in reading order and whose turn
// times are at most the answer. Any other valid case is the same game as one of them, no larger:
// the order of apples means nothing, and a turn after the end is never played.
#pragma once

#include <functional>
#include <vector>

#include "common/part.h"
#include "core/case.h"

namespace snakecheck {

// N, K and L.
struct Shape {
  int board_side;
  int apples;
  int turns;

  int size() const { return board_side + apples + turns; }
};

inline constexpr int kMinSize = kMinSide + kMinTurns;

// All shapes up to a size, smallest first, and small boards first within a size.
std::vector<Shape> shapes_up_to(int size);

// Returns false to stop.
using Visitor = std::function<bool(const Case&)>;

// Visits a part of the enumerated cases of a shape. Returns false if the visitor stopped it.
bool enumerate(Shape shape, Part part, const Visitor& visit);

// Visits only those in which every apple is eaten: far fewer, and where most mistakes show.
bool enumerate_lean(Shape shape, const Visitor& visit);

// Whether `enumerate` visits this case.
bool is_enumerated(const Case& game);

}  // namespace snakecheck
