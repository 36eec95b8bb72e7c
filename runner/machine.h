// Trouble that is the machine's, and so no verdict on a solution.
#pragma once

#include <cstdint>
#include <string>

#include "os/execution.h"
#include "runner/runner.h"

namespace snakecheck {

// Names this machine's limit on the stack, if it is below what a command wants. Otherwise empty.
std::string stack_shortage(const os::Command& command);

// Throws InputError, with the cause, if a missing module or a limit of this machine may be why a
// run had trouble. Of `ending`, only the breach and the exit count.
void blame_machine(const os::Command& command, const os::Execution& ending, const RunResult& run);

// Throws InputError if no program can run from the cache.
void require_executable_cache();

}  // namespace snakecheck
