// The limits and surroundings that a user's solution or command runs in.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "subjects/source.h"

namespace snakecheck {

class Runner;

struct ProgramOptions {
  std::optional<double> seconds{};  // Unset limits are the language's.
  std::optional<std::int64_t> memory_bytes{};
  std::optional<std::int64_t> output_bytes{};
  bool sanitize = true;
  std::string tool{};  // A compiler or interpreter in place of the language's usual one.
  Neighbourhood neighbourhood{};
};

// For solutions to Snake; subjects/opening.h takes any puzzle's. compat/ defines them.
// Both throw InputError if the subject cannot be built or started, or its toolchain does not work.
std::shared_ptr<Runner> open_solution(Source source, const ProgramOptions& options);
std::shared_ptr<Runner> open_command(const std::string& command, const ProgramOptions& options);

}  // namespace snakecheck
