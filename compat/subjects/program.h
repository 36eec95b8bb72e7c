// A user's solution, built and ready to run within its limits.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "os/files.h"
#include "subjects/contender.h"
#include "subjects/solution.h"
#include "subjects/source.h"

namespace snakecheck {

// Both throw InputError if the solution cannot be built or started.
Contender program_contender(const os::Path& file, const ProgramOptions& options);
Contender command_contender(const std::string& command, const ProgramOptions& options);

}  // namespace snakecheck
