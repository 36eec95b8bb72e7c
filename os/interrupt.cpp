#include "os/interrupt.h"

#include <atomic>
#include <csignal>

#include "os/errors.h"

namespace snakecheck::os {
namespace {

std::atomic<bool> requested = false;

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { requested = true; };  // No SA_RESTART: a blocked read must return.
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);
  struct sigaction hangup {};
  sigaction(SIGHUP, nullptr, &hangup);
  if (hangup.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // Respect nohup.
}

bool interrupted() { return requested.load(std::memory_order_relaxed); }

InterruptPause::InterruptPause() : was_requested_(requested.exchange(false)) {}

InterruptPause::~InterruptPause() {
  if (was_requested_) requested = true;
}

void throw_if_interrupted() {
  if (interrupted()) throw Interrupted();
}

}  // namespace snakecheck::os
