// A subject with all the ways to run it that a search and its shrinking need.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "oracle/subject.h"
#include "oracle/verdict.h"
#include "snake/faults/faults.h"

namespace snakecheck {

struct Contender {
  std::string name;
  Trial quick;    // For searching: on a warm server, where there is one.
  Trial hurried;  // For shrinking: the same, with a fraction of the time limit.
  Trial fresh;    // For confirming: in a process of its own.
  // For millions of runs: in this very process, which it may crash. Unset for users' programs.
  Trial bare{};
  // The same contender without its warm server, if it has one.
  std::shared_ptr<const Contender> cold{};
  // A C or C++ solution under sanitizers. Its only failure is undefined behaviour.
  std::shared_ptr<const Contender> sanitized{};
  bool cheap = false;  // A run takes microseconds.
  std::vector<std::string> notices{};
};

// For code that can neither crash nor hang, such as a planted fault.
Contender trusted_contender(std::string name, const Trial& trial);

// For compiled-in code that might. Every run but a bare one has a process of its own.
Contender guarded_contender(std::string name, const Trial& trial);

Contender contender_of(const Subject& subject);
Contender contender_of(const Fault& fault);

// The processor time after which compiled-in code counts as hung on a case.
inline constexpr double kHangSeconds = 3;

}  // namespace snakecheck
