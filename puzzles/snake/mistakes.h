// The planted faults, as wrong solutions whose mistakes a report can name.
#pragma once

#include <memory>

#include "puzzles/snake/faults/faults.h"
#include "puzzles/snake/reference.h"
#include "search/wrong_solution.h"

namespace snakecheck::snake {

search::WrongSolution wrong_solution_of(const Fault& fault,
                                        const std::shared_ptr<const Reference>& reference);

}  // namespace snakecheck::snake
