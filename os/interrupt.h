// Ctrl-C as an exception, so that destructors stop processes and remove scratch files.
#pragma once

namespace snakecheck::os {

// From now on SIGINT, SIGTERM and SIGHUP only set a flag, which every long loop polls.
void catch_interrupts();

bool interrupted();
void throw_if_interrupted();

}  // namespace snakecheck::os
