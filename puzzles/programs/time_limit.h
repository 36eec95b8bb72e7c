#pragma once

#include "puzzles/programs/definition.h"

namespace snakecheck::programs {

// Where a package states no time limit, runs its references on its tests to derive one, and adds a
// note.
void derive_time_limit(Definition& definition);

}  // namespace snakecheck::programs
