// Wrong solutions in each language, on which a campaign proves that it would find a failure.
#pragma once

#include <vector>

#include "search/puzzle.h"

namespace snakecheck::snake {

// See Fuzzing::canaries_like.
std::vector<search::CanarySolution> canaries_like(const Source* solution);

}  // namespace snakecheck::snake
