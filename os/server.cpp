#include "os/server.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <utility>

#include "os/usage.h"

namespace snakecheck::os {
namespace {

constexpr double kCareSeconds = 0.2;
constexpr std::int64_t kMostGrowth = 400 * kMebibyte;

}  // namespace

// A child dies with the thread that started it, so each server has a thread that just waits.
Server::Server(const Command& command, const Child::Streams& more) {
  fcntl(replies_.reader.get(), F_SETFL, O_NONBLOCK);
  std::promise<void> started;
  std::future<void> start = started.get_future();
  keeper_ = std::async(std::launch::async, [&, started = std::move(started)]() mutable {
    Child::Streams streams = console_.streams();
    streams.insert(streams.end(), {requests_.reader.get(), replies_.writer.get()});
    streams.insert(streams.end(), more.begin(), more.end());
    child_.emplace(command, streams);
    started.set_value();
    dismissal_.get_future().wait();
  });
  while (start.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
    if (keeper_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) keeper_.get();
  }
  try {
    await({.seconds = 20});
  } catch (...) {
    dismissal_.set_value();
    throw;
  }
}

Server::~Server() {
  child_.reset();
  dismissal_.set_value();
}

Execution Server::execute(std::string_view input, const Limits& limits) {
  const bool due = since_care_.seconds() > kCareSeconds || limits.seconds > allowed_seconds_;
  const bool grown = due && !look_after(limits);
  console_.input.reset(input);
  console_.output.reset();
  if (has_errors_) console_.errors.reset();
  write_all(requests_.writer.get(), "r", "a request");
  Execution execution = await(limits);
  has_errors_ = !execution.errors.empty();
  fit_ = fit_ && !grown && execution.breach == Breach::none;
  return execution;
}

// What is too slow for every run. Returns whether the server is still of a healthy size.
bool Server::look_after(const Limits& limits) {
  since_care_ = {};
  allowed_seconds_ = limits.seconds;
  allow_processor_time(child_->pid(), limits.seconds + 1);
  kill_orphans();
  const std::int64_t bytes = usage_of(child_->pid()).resident_bytes;
  if (first_bytes_ == 0) first_bytes_ = bytes;
  return bytes - first_bytes_ < kMostGrowth;
}

Execution Server::await(const Limits& limits) {
  const Observed observed = watch(*child_, replies_.reader.get(), console_, limits);
  std::array<char, 64> reply{};
  int status = 0;
  long peak_kibibytes = 0;
  fit_ = observed.breach == Breach::none && read(replies_.reader.get(), reply.data(), 63) > 0 &&
         std::sscanf(reply.data(), "%d %ld", &status, &peak_kibibytes) == 2;
  if (!fit_) return console_.result(observed, {child_->finish().status}, limits);
  return console_.result(observed, {status, peak_kibibytes * 1024}, limits);
}

}  // namespace snakecheck::os
