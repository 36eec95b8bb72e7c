// A server runs a program again and again without starting it anew.
//
// Its standard streams are memory files, which are refilled for each run. It reads one byte from
// descriptor 3 for each run, and answers on descriptor 4 with a line "STATUS PEAK_KIB", the status
// as wait() gives it. It also sends one such line when it is ready. A server that cannot go on
// exits instead, with the status of the run.
#pragma once

#include <cstdint>
#include <future>
#include <optional>
#include <string_view>

#include "os/clock.h"
#include "os/execution.h"

namespace snakecheck::os {

class Server {
 public:
  // Waits until it is ready, or has failed to start. `more` are its descriptors from 5 on.
  explicit Server(const Command& command, const Child::Streams& more = {});
  ~Server();

  // False once it has died, broken a limit or grown too large. It must then be replaced.
  bool is_fit() const { return fit_; }

  // What it has printed to standard error, such as why it did not start.
  std::string errors() const { return console_.errors.excerpt(); }

  Execution execute(std::string_view input, const Limits& limits);

 private:
  Execution await(const Limits& limits);
  bool look_after(const Limits& limits);

  Console console_;
  Pipe requests_;
  Pipe replies_;
  std::optional<Child> child_;
  std::promise<void> dismissal_;
  std::future<void> keeper_;
  bool fit_ = false;
  bool has_errors_ = true;
  Stopwatch since_care_;
  double allowed_seconds_ = 0;
  std::int64_t first_bytes_ = 0;
};

}  // namespace snakecheck::os
