#include "os/server_pool.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <future>
#include <utility>

namespace snakecheck::os {

class ServerPool::Server {
 public:
  // A child dies with the thread that started it, so each server has a thread that just waits.
  explicit Server(const Command& command) {
    fcntl(replies_.reader.get(), F_SETFL, O_NONBLOCK);
    std::promise<void> started;
    std::future<void> start = started.get_future();
    keeper_ = std::async(std::launch::async, [&, started = std::move(started)]() mutable {
      Child::Streams streams = console_.streams();
      streams.insert(streams.end(), {requests_.reader.get(), replies_.writer.get()});
      child_.emplace(command, streams);
      started.set_value();
      dismissal_.get_future().wait();
    });
    while (start.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
      if (keeper_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) keeper_.get();
    }
  }

  ~Server() {
    child_.reset();
    dismissal_.set_value();
  }

  bool becomes_ready() {
    await({.seconds = 20});
    return alive_;
  }

  Execution execute(std::string_view input, const Limits& limits) {
    console_.reset(input);
    write_all(requests_.writer.get(), "r", "a request");
    return await(limits);
  }

  bool alive() const { return alive_; }

 private:
  Execution await(const Limits& limits) {
    const Breach breach = watch(*child_, replies_.reader.get(), console_, limits);
    const std::string reply = read_up_to(replies_.reader.get(), 64, "a reply");
    int status = 0;
    long peak_kibibytes = 0;
    alive_ = breach == Breach::none &&
             std::sscanf(reply.c_str(), "%d %ld", &status, &peak_kibibytes) == 2;
    if (!alive_) return console_.result(breach, {child_->finish().status}, limits);
    kill_orphans();
    return console_.result(breach, {status, peak_kibibytes * 1024}, limits);
  }

  Console console_;
  Pipe requests_;
  Pipe replies_;
  std::optional<Child> child_;
  std::promise<void> dismissal_;
  std::future<void> keeper_;
  bool alive_ = false;
};

ServerPool::ServerPool(Command command) : command_(std::move(command)) {}

ServerPool::~ServerPool() = default;

std::optional<Execution> ServerPool::execute(std::string_view input, const Limits& limits) {
  if (broken_) return std::nullopt;
  std::unique_ptr<Server> server;
  if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
    server = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!server) {
    server = std::make_unique<Server>(command_);
    if (!server->becomes_ready()) {
      broken_ = true;
      return std::nullopt;
    }
  }
  Execution execution = server->execute(input, limits);
  if (server->alive()) {
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(server));
  }
  return execution;
}

}  // namespace snakecheck::os
