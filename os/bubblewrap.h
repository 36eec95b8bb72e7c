// bubblewrap shows a process a file system with only what it may use. It needs user namespaces.
#pragma once

#include "os/command.h"

namespace snakecheck::os {

bool bubblewrap_starts();

// The words to put before a command. bubblewrap reads a seccomp filter from the descriptor
// `filter`.
Arguments bubblewrap_prefix(const Access& access, const Path& folder, int filter);

}  // namespace snakecheck::os
