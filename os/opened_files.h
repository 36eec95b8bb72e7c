// Which files a program opens, in any language, as the kernel sees it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "os/execution.h"

namespace snakecheck::os {

struct OpenedFile {
  std::string path;  // As the program gave it.
  bool writes = false;
  bool missing = false;

  friend bool operator==(const OpenedFile&, const OpenedFile&) = default;
};

// Runs the command once under ptrace, and lists its attempts in order. Throws InputError
// where ptrace is barred.
std::vector<OpenedFile> files_opened_by(Command command, std::string_view input,
                                        const Limits& limits);

}  // namespace snakecheck::os
