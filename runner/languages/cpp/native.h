// Builds C and C++ solutions, mending what only another compiler would take.
#pragma once

#include <cstdint>

#include "runner/build.h"

namespace snakecheck {

// Judges let the stack grow as large as the memory limit.
inline constexpr std::int64_t kJudgeStackBytes = std::int64_t{128} << 20;

Executable build_native(const Source& source);

// Under ASan, UBSan and the standard library's assertions.
Executable build_native_sanitized(const Source& source);

Executable build_native_watched(const Source& source);
Executable build_native_traced(const Source& source);

// The object file of server.c, which makes any program that it is linked into a server.
os::Path native_server(const std::string& compiler);

// The program "solution" of a build that has the server. Only one whose libraries are inside it can
// be reset in place.
Executable native_executable(const Built& built, const Source& source, bool resettable);

}  // namespace snakecheck
