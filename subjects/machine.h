// Trouble that is the machine's, and so no verdict on a solution.
#pragma once

#include <cstdint>
#include <string>

#include "oracle/subject.h"
#include "os/execution.h"

namespace snakecheck {

// Names this machine's limit on the stack, if it is below what a command wants. Otherwise empty.
std::string stack_shortage(const os::Command& command);

// Throws InputError, with the cause, if a missing module or a limit of this machine may be why a
// run had trouble.
void blame_machine(const os::Command& command, const os::Execution& execution,
                   const Response& response);

}  // namespace snakecheck
