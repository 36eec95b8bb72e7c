// Landlock restricts which files a process may use, and needs no privilege.
#pragma once

#include "os/command.h"
#include "os/descriptor.h"

namespace snakecheck::os {

// The versions of Landlock that first restrict these.
inline constexpr int kLandlockWithTruncation = 3;  // Linux 6.2.
inline constexpr int kLandlockWithSignals = 6;     // Linux 6.12.

// The kernel's, or 0 if it offers none.
int landlock_version();

// Rules that allow this access and no other.
Descriptor landlock_ruleset(const Access& access);

// Binds the calling thread, and all that it starts, to a ruleset. It makes one system call, and
// returns whether that has worked.
bool enforce_ruleset(const Descriptor& ruleset);

}  // namespace snakecheck::os
