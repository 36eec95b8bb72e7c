// Child processes that cannot outlive their owner, and leave nothing behind.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "os/descriptor.h"
#include "os/files.h"
#include "os/shell_words.h"

namespace snakecheck::os {

struct Command {
  Arguments arguments;
  std::vector<std::string> environment{};  // NAME=VALUE, on top of ours.
  Path folder{};                           // Empty for ours.
  std::int64_t stack_bytes = 0;            // 0 for ours.
  bool own_environment = false;            // It gets `environment` and nothing of ours.
  bool fixed_addresses = false;    // No randomization, under which older sanitizers die at random.
  double cpu_seconds = 0;          // The kernel stops it after this much, even if we cannot.
  bool traced = false;             // It waits at its start for the calling thread's ptrace.
  bool bars_unix_sockets = false;  // It can make none, and so reach no service by a socket's file.
};

struct Exit {
  int status = 0;               // As wait() reports it.
  std::int64_t peak_bytes = 0;  // 0 if unknown.

  bool clean() const { return status == 0; }
  std::string describe() const;  // "exit code 3", or "signal 11 (Segmentation fault)".
};

// Each child leads a session of its own. The kernel kills it when the thread that started it ends.
class Child {
 public:
  // The child's descriptors 0, 1, 2 and so on.
  using Streams = std::vector<int>;

  // Throws InputError if the program cannot be started.
  Child(const Command& command, const Streams& streams);

  // A copy of this process that runs `work` and exits, with a failure if that throws.
  Child(const std::function<void()>& work, const Streams& streams);

  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  pid_t pid() const { return pid_; }

  // Becomes readable when the child has exited.
  int exit_event() const { return exit_event_.get(); }
  bool has_exited(int wait_milliseconds = 0) const;

  void signal(int number) const;

  // Kills the child if it still runs, and all that it started, even in other sessions.
  Exit finish();

 private:
  void track();

  pid_t pid_ = -1;
  Descriptor exit_event_;
  std::optional<Exit> exit_;
};

// Kills the processes that children have left behind by exiting.
void kill_orphans();

}  // namespace snakecheck::os
