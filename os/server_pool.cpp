#include "os/server_pool.h"

#include <utility>

#include "os/server.h"

namespace snakecheck::os {

ServerPool::ServerPool(Command command) : command_(std::move(command)) {}

ServerPool::~ServerPool() = default;

std::optional<Execution> ServerPool::execute(std::string_view input, const Limits& limits) {
  if (broken_) return std::nullopt;
  std::unique_ptr<Server> server = idle_.take();
  if (!server) server = std::make_unique<Server>(command_);
  if (!server->is_fit()) {
    broken_ = true;
    return std::nullopt;
  }
  Execution execution = server->execute(input, limits);
  if (server->is_fit()) idle_.give_back(std::move(server));
  return execution;
}

}  // namespace snakecheck::os
