// One run of a program on one input, within limits.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "os/child.h"
#include "os/descriptor.h"

namespace snakecheck::os {

inline constexpr std::int64_t kMebibyte = 1 << 20;

struct Limits {
  // Processor time. A program may also sit idle for up to a second more. Time spent waiting for
  // a core counts as neither, so a busy machine causes no timeout.
  double seconds = 1;
  std::int64_t memory_bytes = 2048 * kMebibyte;
  std::int64_t output_bytes = 64 * kMebibyte;  // For each of the two output streams.
  bool keeps_whole_output = false;             // Otherwise a very long one loses its middle.
};

enum class Breach { none, time, idleness, memory, output };

struct Execution {
  Breach breach = Breach::none;
  Exit exit{};
  std::string output{};
  std::string errors{};

  bool succeeded() const { return breach == Breach::none && exit.clean(); }
};

// What was seen of a running child. It is looked at every 10 ms, so a shorter run shows as nothing.
struct Observed {
  Breach breach = Breach::none;
  double cpu_seconds = 0;
  std::int64_t peak_bytes = 0;
};

// A child's three standard streams.
struct Console {
  MemoryFile input;
  MemoryFile output;
  MemoryFile errors;

  Child::Streams streams() const { return {input.get(), output.get(), errors.get()}; }
  void reset(std::string_view new_input) const;

  // What the child left here. Also catches the breaches that were too brief for `watch`.
  Execution result(Observed observed, Exit exit, const Limits& limits) const;
};

// Waits until the child exits, `event` (unless -1) is readable, or a limit is broken. With an
// event the child is a server, and is charged only for what it uses from now on.
Observed watch(const Child& child, int event, const Console& console, const Limits& limits);

Execution execute(const Command& command, std::string_view input, const Limits& limits);

// Runs `work` in a copy of this process, so that it may crash or hang. The output is its result.
Execution execute_forked(const std::function<std::string()>& work, const Limits& limits);

}  // namespace snakecheck::os
