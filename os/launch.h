// A command, made ready for the moment between vfork and exec, when nothing may be allocated.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "os/command.h"
#include "os/descriptor.h"
#include "os/sandbox.h"

namespace snakecheck::os {

class Launch {
 public:
  // Throws InputError if there is no such program.
  Launch(const Command& command, std::vector<int> streams);

  Confinement confinement() const { return confinement_; }

  // What the child's descriptors 0, 1, 2 and so on must be.
  const std::vector<int>& streams() const { return streams_; }

  // For the child, in this order. Both make system calls only, and leave a failure in errno.
  bool enter_sandbox() const;
  void execute() const;

 private:
  void prepare_sandbox();

  const Command& command_;
  Confinement confinement_;
  Path program_;
  Arguments arguments_;
  std::vector<std::string> environment_;
  std::vector<char*> argument_pointers_;
  std::vector<char*> environment_pointers_;
  std::vector<int> streams_;
  Descriptor ruleset_;                     // For Landlock,
  const std::string* filter_ = nullptr;    // which leaves the filter to us,
  std::optional<MemoryFile> filter_file_;  // while bubblewrap reads it from a file.
};

}  // namespace snakecheck::os
