// For a class with no reference, the answer that most of its solutions give stands in.
#pragma once

#include "classroom/solution_files.h"
#include "runner/solution.h"
#include "search/puzzle.h"

namespace snakecheck::classroom {

// With fewer solutions than this, there is no majority to speak of.
inline constexpr int kFewestVoters = 3;

// The same puzzle, with a reference that asks some of the solutions where there is no answer file.
// Such an answer is always doubtful. The solutions are built when it is first asked.
search::SharedPuzzle with_majority(const search::SharedPuzzle& puzzle,
                                   const SolutionFiles& solutions, const ProgramOptions& options);

}  // namespace snakecheck::classroom
