// Ctrl-C as an exception, so that destructors stop processes and remove scratch files.
#pragma once

namespace snakecheck::os {

// From now on SIGINT, SIGTERM and SIGHUP only set a flag, which every long loop polls.
void catch_interrupts();

bool interrupted();
void throw_if_interrupted();

// Puts an interrupt off while it lives, for a short last piece of work. Another signal is heard.
class InterruptPause {
 public:
  InterruptPause();
  InterruptPause(const InterruptPause&) = delete;
  InterruptPause& operator=(const InterruptPause&) = delete;
  ~InterruptPause();

 private:
  bool was_requested_;
};

}  // namespace snakecheck::os
