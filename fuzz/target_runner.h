// Runs the sanitized code of a fuzz target on one input, in another process.
#pragma once

#include "fuzz/targets.h"
#include "os/idle_pool.h"
#include "os/server.h"
#include "runner/runner.h"

namespace snakecheck::fuzz {

class TargetRunner : public Runner {
 public:
  // Looking for leaks makes each run several times slower.
  TargetRunner(const Programs& programs, const Target& target, bool finds_leaks);

  // The target compares by itself, so a mismatch is the run's trouble. The output is the subject's
  // answer, and the errors are the target's log. Only a fresh run has symbols in that.
  RunResult run(const Request& request, Mode mode) override;

 private:
  // Nothing if no server starts.
  std::optional<os::Execution> serve(std::string_view input, const os::Limits& limits);

  os::Command fresh_;
  os::Command server_;
  os::IdlePool<os::Server> idle_servers_;
};

}  // namespace snakecheck::fuzz
