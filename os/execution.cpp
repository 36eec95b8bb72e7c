#include "os/execution.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <optional>

#include "os/interrupt.h"
#include "os/usage.h"

namespace snakecheck::os {
namespace {

constexpr int kTickMilliseconds = 10;

bool overflows(const Console& console, const Limits& limits) {
  return std::max(console.output.size(), console.errors.size()) > limits.output_bytes;
}

Execution see_out(Child& child, const Console& console, const Limits& limits) {
  const Observed observed = watch(child, -1, console, limits);
  return console.result(observed, child.finish(), limits);
}

}  // namespace

void Console::reset(std::string_view new_input) const {
  input.reset(new_input);
  output.reset();
  errors.reset();
}

Execution Console::result(Observed observed, Exit exit, const Limits& limits) const {
  Breach breach = observed.breach;
  const auto text_of = limits.keeps_whole_output ? &MemoryFile::content : &MemoryFile::excerpt;
  Execution execution{breach, exit, (output.*text_of)(), (errors.*text_of)()};
  // Each look at a stream is a system call, and most runs print a few bytes.
  const auto printed = std::ssize(execution.output) + std::ssize(execution.errors);
  const bool is_little = printed < std::min<std::int64_t>(limits.output_bytes, 4096);
  if (breach == Breach::none && !is_little && overflows(*this, limits)) breach = Breach::output;
  if (breach == Breach::none && exit.peak_bytes > limits.memory_bytes) breach = Breach::memory;
  // The kernel's limit, which holds while we are stopped. Under a lower one it is the machine's.
  // A shell passes the signal on as an exit code.
  const bool hit_it = WIFSIGNALED(exit.status) ? WTERMSIG(exit.status) == SIGXCPU
                                               : WEXITSTATUS(exit.status) == 128 + SIGXCPU;
  if (breach == Breach::none && hit_it && !hard_limit(RLIMIT_CPU)) {
    breach = Breach::time;
  }
  execution.breach = breach;
  execution.exit.cpu_seconds = std::max(exit.cpu_seconds, observed.cpu_seconds);
  execution.exit.peak_bytes = std::max(exit.peak_bytes, observed.peak_bytes);
  return execution;
}

Observed watch(const Child& child, int event, const Console& console, const Limits& limits) {
  std::array<pollfd, 2> events{{{child.exit_event(), POLLIN, 0}, {event, POLLIN, 0}}};
  std::optional<Usage> before;
  if (event < 0) before = Usage{};
  Observed seen;
  double idle_seconds = 0;
  // Most runs are over within the first tick, and never cost a look at /proc.
  while (seen.breach == Breach::none &&
         poll(events.data(), events.size(), kTickMilliseconds) <= 0) {
    throw_if_interrupted();
    const Usage usage = usage_of(child.pid());
    if (!before) before = usage;
    if (!usage.busy) idle_seconds += kTickMilliseconds / 1000.0;
    seen.cpu_seconds = usage.cpu_seconds - before->cpu_seconds;
    seen.peak_bytes = std::max(seen.peak_bytes, usage.resident_bytes - before->resident_bytes);
    if (overflows(console, limits)) {
      seen.breach = Breach::output;
    } else if (seen.peak_bytes > limits.memory_bytes) {
      seen.breach = Breach::memory;
    } else if (seen.cpu_seconds > limits.seconds) {
      seen.breach = Breach::time;
    } else if (idle_seconds > limits.seconds + std::min(limits.seconds, 1.0)) {
      seen.breach = Breach::idleness;
    }
  }
  throw_if_interrupted();
  return seen;
}

Execution execute(const Command& command, std::string_view input, const Limits& limits) {
  const Console console;
  console.reset(input);
  Command limited = command;
  limited.cpu_seconds = limits.seconds;
  Child child(limited, console.streams());
  return see_out(child, console, limits);
}

Execution execute_forked(const std::function<std::string()>& work, const Limits& limits) {
  const Console console;
  // The result has a descriptor of its own, since `work` may print.
  Child child(
      [&] {
        limit_processor_time(0, limits.seconds);
        write_all(3, work(), "a result");
      },
      {console.input.get(), console.errors.get(), console.errors.get(), console.output.get()});
  return see_out(child, console, limits);
}

}  // namespace snakecheck::os
