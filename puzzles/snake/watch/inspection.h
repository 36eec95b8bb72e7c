// Shows a solution's own snake beside the true one.
#pragma once

#include <string_view>

#include "search/puzzle.h"

namespace snakecheck::snake {

// By watching its variables. `trial` is of its run on `input`, and may be a pass.
search::Inspection inspect_variables(const search::Puzzle& puzzle, Runner& runner,
                                     const search::Input& input, const search::Trial& trial,
                                     int jobs);

// The snake of a planted fault instead. It is empty if that snake is never wrong.
search::Inspection inspect_fault(std::string_view name, const search::Input& input);

}  // namespace snakecheck::snake
