// `check --problem DIR` with no file: each solution that the problem keeps must get the verdict
// that it is filed under.
#pragma once

#include <cstdint>

#include "cli/arguments.h"
#include "report/exit_code.h"
#include "search/puzzle.h"

namespace snakecheck::cli {

ExitCode check_package(const Arguments& arguments, const search::SharedPuzzle& puzzle,
                       std::uint64_t seed);

}  // namespace snakecheck::cli
