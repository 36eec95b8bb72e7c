// Whether the rows of a group are the graph that its rules ask for.
#pragma once

#include "puzzles/programs/format/format.h"
#include "puzzles/programs/writers/shapes.h"

namespace snakecheck::programs {

// Why they are not, if so. The vertices are those from `low` to `high`. In a dag, edges have a
// direction.
std::optional<std::string> flaw_of_graph(const Item::Rules& rules,
                                         const std::vector<Edges::Edge>& edges, std::int64_t low,
                                         std::int64_t high);

}  // namespace snakecheck::programs
