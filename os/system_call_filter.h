// A seccomp filter refuses what a restricted view of the files does not stop: the network, other
// processes, and changes to a file's mode, owner or times.
#pragma once

#include <string>

namespace snakecheck::os {

bool has_seccomp();

// What the filter must stop as well, where the kernel's Landlock is too old to.
struct FilterExtras {
  bool truncation = false;
  bool signals = false;
  bool signals_to_groups = false;  // All that can be kept from a debugger.
};

// A program in BPF, as the kernel and bubblewrap take it.
std::string system_call_filter(FilterExtras extras);

// Binds the calling thread, and all that it starts, to a filter. It makes one system call, and
// returns whether that has worked.
bool enforce_filter(const std::string& filter);

}  // namespace snakecheck::os
