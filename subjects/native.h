// Builds C and C++ solutions, mending what only another compiler would take.
#pragma once

#include <cstdint>

#include "subjects/build.h"

namespace snakecheck {

// Judges let the stack grow as large as the memory limit.
inline constexpr std::int64_t kJudgeStackBytes = std::int64_t{128} << 20;

Executable build_native(const Source& source);

// Under ASan, UBSan and the standard library's assertions.
Executable build_native_sanitized(const Source& source);

}  // namespace snakecheck
