// What a process and its descendants use, from /proc.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace snakecheck::os {

struct Usage {
  double cpu_seconds = 0;
  std::int64_t resident_bytes = 0;  // Of the largest process.
  bool busy = false;                // Some thread runs, or waits for a core or the disk.
};

Usage usage_of(pid_t root);

// The children of one thread, or of all.
std::vector<pid_t> children_of(pid_t process, pid_t thread);
std::vector<pid_t> children_of(pid_t process);

// The cores that this process may use.
int core_count();

}  // namespace snakecheck::os
