// What a process and its descendants use, from /proc.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <optional>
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

// Sets a soft limit, such as RLIMIT_STACK, as near to `value` as the hard one allows. Process 0 is
// this one. Both functions make system calls only.
void set_soft_limit(pid_t process, int resource, std::int64_t value);

// Makes the kernel stop a process a little after it has used `seconds` in all.
void limit_processor_time(pid_t process, double seconds);

// Lets a process and its descendants use `seconds` from now on, and little more.
void allow_processor_time(pid_t root, double seconds);

// This process's hard limit, if it has one.
std::optional<std::int64_t> hard_limit(int resource);

// The cores that this process may use, within a container's quota.
int core_count();

// The quota, in whole cores, of the control group `group` below `root` and those around it.
std::optional<int> core_quota(const std::filesystem::path& root, std::filesystem::path group);

}  // namespace snakecheck::os
