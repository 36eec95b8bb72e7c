// The limits and surroundings that a user's solution or command runs in.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "runner/source.h"

namespace snakecheck {

struct ProgramOptions {
  std::optional<double> seconds{};  // Unset limits are the language's.
  std::optional<std::int64_t> memory_bytes{};
  std::optional<std::int64_t> output_bytes{};
  bool sanitize = true;
  std::string tool{};  // A compiler or interpreter in place of the language's usual one.
  Neighbourhood neighbourhood{};
};

}  // namespace snakecheck
