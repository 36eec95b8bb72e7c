// Clears up after a process that is killed outright, when no destructor runs.
#pragma once

#include <sys/types.h>

#include <optional>

#include "os/child.h"

namespace snakecheck::os {

// While one lives, a helper process knows this process's children and scratch folders. If this
// process dies, the helper kills all that those children have started, and removes the folders.
class Janitor {
 public:
  Janitor();
  Janitor(const Janitor&) = delete;
  Janitor& operator=(const Janitor&) = delete;
  ~Janitor();

  // These do nothing in a process that has no janitor.
  static void watch_session(pid_t leader, bool watched);
  static void watch_folder(const Path& folder, bool watched);

 private:
  Descriptor messages_;
  std::optional<Child> helper_;
};

}  // namespace snakecheck::os
