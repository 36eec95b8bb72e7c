#include "os/usage.h"

#include <sched.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <sstream>
#include <string>

#include "os/files.h"

namespace snakecheck::os {
namespace {

Path folder_of(pid_t process) { return Path("/proc") / std::to_string(process); }

// The fields of a stat file that follow the name, so that [0] is field 3 of proc(5). None if the
// process has gone.
std::vector<std::string> stat_fields(const Path& folder) {
  const std::string text = try_read_file(folder / "stat").value_or("");
  std::istringstream rest(text.substr(text.rfind(')') + 1));
  std::vector<std::string> fields;
  for (std::string field; rest >> field;) fields.push_back(field);
  return fields;
}

void add_usage(pid_t process, Usage& usage) {
  constexpr int kFirstTime = 11;  // User and system time, its own and its dead children's.
  constexpr int kResidentPages = 21;
  const std::vector<std::string> fields = stat_fields(folder_of(process));
  if (fields.size() <= kResidentPages) return;
  for (int i = kFirstTime; i < kFirstTime + 4; ++i) {
    usage.cpu_seconds += std::stod(fields[i]) / static_cast<double>(sysconf(_SC_CLK_TCK));
  }
  usage.resident_bytes = std::max<std::int64_t>(
      usage.resident_bytes, std::stoll(fields[kResidentPages]) * sysconf(_SC_PAGESIZE));
  usage.busy = usage.busy ||
               std::ranges::any_of(entries_of(folder_of(process) / "task"), [](const Path& thread) {
                 const auto own = stat_fields(thread);
                 return !own.empty() && (own[0] == "R" || own[0] == "D");
               });
  for (const pid_t child : children_of(process)) add_usage(child, usage);
}

}  // namespace

Usage usage_of(pid_t root) {
  Usage usage;
  add_usage(root, usage);
  return usage;
}

std::vector<pid_t> children_of(pid_t process, pid_t thread) {
  const Path file = folder_of(process) / "task" / std::to_string(thread) / "children";
  std::istringstream list(try_read_file(file).value_or(""));
  std::vector<pid_t> children;
  for (pid_t child = 0; list >> child;) children.push_back(child);
  return children;
}

std::vector<pid_t> children_of(pid_t process) {
  std::vector<pid_t> children;
  for (const Path& thread : entries_of(folder_of(process) / "task")) {
    for (const pid_t child : children_of(process, std::stoi(thread.filename()))) {
      children.push_back(child);
    }
  }
  return children;
}

void set_soft_limit(pid_t process, int resource, std::int64_t value) {
  rlimit64 limit{};
  if (syscall(SYS_prlimit64, process, resource, nullptr, &limit) != 0) return;
  limit.rlim_cur = std::min<rlim64_t>(value, limit.rlim_max);
  syscall(SYS_prlimit64, process, resource, &limit, nullptr);
}

void limit_processor_time(pid_t process, double seconds) {
  set_soft_limit(process, RLIMIT_CPU, static_cast<std::int64_t>(std::min(seconds, 1e9)) + 2);
}

void allow_processor_time(pid_t root, double seconds) {
  limit_processor_time(root, usage_of(root).cpu_seconds + seconds);
  for (const pid_t child : children_of(root)) allow_processor_time(child, seconds);
}

std::optional<std::int64_t> hard_limit(int resource) {
  rlimit64 limit{};
  if (syscall(SYS_prlimit64, 0, resource, nullptr, &limit) != 0) return std::nullopt;
  if (limit.rlim_max == RLIM64_INFINITY) return std::nullopt;
  return limit.rlim_max;
}

std::optional<int> core_quota(const Path& root, Path group) {
  std::optional<int> least;
  for (bool is_last = false; !is_last; group = group.parent_path()) {
    is_last = !group.has_relative_path();
    const Path folder = root / group.relative_path();
    // Version 2 has both numbers in one file, and version 1 a file for each.
    std::istringstream numbers(try_read_file(folder / "cpu.max").value_or("") +
                               try_read_file(folder / "cpu/cpu.cfs_quota_us").value_or("") +
                               try_read_file(folder / "cpu/cpu.cfs_period_us").value_or(""));
    std::int64_t quota = 0;
    std::int64_t period = 0;
    if (!(numbers >> quota >> period) || quota <= 0 || period <= 0) continue;
    least = std::min<std::int64_t>(least.value_or(INT32_MAX), (quota + period - 1) / period);
  }
  return least;
}

int core_count() {
  cpu_set_t cores;
  const int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
  std::string group;
  std::istringstream groups(try_read_file("/proc/self/cgroup").value_or(""));
  for (std::string line; std::getline(groups, line);) {
    if (line.starts_with("0::")) group = line.substr(3);
  }
  return std::min(count, core_quota("/sys/fs/cgroup", group).value_or(count));
}

}  // namespace snakecheck::os
