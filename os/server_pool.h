// Warm servers, which run a program again and again without starting it anew.
//
// A server's standard streams are memory files, which the pool refills for each run. It reads one
// byte from descriptor 3 for each run, and answers on descriptor 4 with a line "STATUS PEAK_KIB",
// the status as wait() gives it. It also sends one such line when it is ready.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "os/execution.h"

namespace snakecheck::os {

// Starts as many servers as there are threads asking at once.
class ServerPool {
 public:
  explicit ServerPool(Command command);
  ~ServerPool();

  // Nothing if the server does not start.
  std::optional<Execution> execute(std::string_view input, const Limits& limits);

 private:
  class Server;

  Command command_;
  std::atomic<bool> broken_ = false;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Server>> idle_;
};

}  // namespace snakecheck::os
