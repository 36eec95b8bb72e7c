// Finds out whether the sandbox has stood in a program's way. Its failure is then no verdict.
#pragma once

#include <optional>
#include <string>

#include "os/system_calls.h"
#include "runner/work_folder.h"

namespace snakecheck {

// Whether the call has failed only because its process, started in `folder`, was confined.
bool is_refused(const os::SystemCall& call, const os::Path& folder);

// A program, and the same toolchain's program that only prints a number, if there is one. What a
// runtime is refused for that one too is not the program's wish.
struct RefusalSearch {
  const Executable& program;
  const std::optional<Executable>& known_good;
  const Environment& environment;
  os::Limits limits;
};

// Runs the program on an input. Returns the first thing that it was refused, such as "read
// /home/me/table.txt", or nothing.
std::string first_refusal(const RefusalSearch& search, std::string_view input);

}  // namespace snakecheck
