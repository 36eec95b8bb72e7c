// A user's solution, built and ready to run within its limits.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "os/files.h"
#include "subjects/contender.h"
#include "subjects/source.h"

namespace snakecheck {

struct ProgramOptions {
  std::optional<double> seconds;  // Unset limits are the language's.
  std::optional<std::int64_t> memory_bytes;
  std::optional<std::int64_t> output_bytes;
  bool sanitize = true;
  bool sandbox = false;  // Run under bubblewrap: no network, and writes to a scratch folder only.
};

// Both throw InputError if the solution cannot be built or started.
Contender program_contender(const os::Path& file, const ProgramOptions& options);
Contender command_contender(const std::string& command, const ProgramOptions& options);

}  // namespace snakecheck
