// The launcher. Every process starts here: it is confined as os/sandbox.h decides, cannot outlive
// its owner, and leaves nothing behind.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "os/command.h"
#include "os/descriptor.h"

namespace snakecheck::os {

struct Exit {
  int status = 0;               // As wait() reports it.
  std::int64_t peak_bytes = 0;  // 0 if unknown.
  double cpu_seconds = 0;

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
  bool is_wrapped_ = false;  // The process is bubblewrap, and the program is below it.
  Descriptor exit_event_;
  std::optional<Exit> exit_;
};

// Kills the processes that children have left behind by exiting.
void kill_orphans();

}  // namespace snakecheck::os
