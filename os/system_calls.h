// Which files and other things outside itself a program asks the kernel for, in any language.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "os/execution.h"

namespace snakecheck::os {

struct SystemCall {
  enum class Kind : std::uint8_t { read, write, list, change, execute, network, signal };

  Kind kind;
  std::string path{};  // As the program gave it. Of the network, only a Unix socket has one.
  int error = 0;       // As in errno.

  friend bool operator==(const SystemCall&, const SystemCall&) = default;
};

// Runs the command once under ptrace, and lists its attempts in order. Throws InputError
// where ptrace is barred.
std::vector<SystemCall> system_calls_of(Command command, std::string_view input,
                                        const Limits& limits);

}  // namespace snakecheck::os
