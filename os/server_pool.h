// Servers of one command, for any thread to use. os/server.h has the protocol.
#pragma once

#include <atomic>
#include <optional>
#include <string_view>

#include "os/execution.h"
#include "os/idle_pool.h"

namespace snakecheck::os {

class Server;

// Starts as many servers as there are threads asking at once.
class ServerPool {
 public:
  explicit ServerPool(Command command);
  ~ServerPool();

  // Nothing if the server does not start.
  std::optional<Execution> execute(std::string_view input, const Limits& limits);

 private:
  Command command_;
  std::atomic<bool> broken_ = false;
  IdlePool<Server> idle_;
};

}  // namespace snakecheck::os
