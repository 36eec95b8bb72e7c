// Exceptions with an exit code of their own. Any other means that the harness itself failed.
#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace snakecheck {

// The user can mend it: bad usage, bad input, a missing tool, a solution that does not build.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The harness has caught itself in a contradiction. That is never a verdict on a subject.
class HarnessError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A signal asked the program to stop.
class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

[[noreturn]] inline void throw_errno(const std::string& what) {
  throw std::system_error(errno, std::generic_category(), what);
}

}  // namespace snakecheck
