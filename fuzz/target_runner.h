// Runs the sanitized code of a fuzz target on one input, in another process.
#pragma once

#include <string>
#include <string_view>

#include "fuzz/targets.h"
#include "os/server_pool.h"
#include "subjects/runner.h"

namespace snakecheck::fuzz {

class TargetRunner : public Runner {
 public:
  // What the target says of an input.
  struct Report {
    Verdict verdict = Verdict::pass;
    std::string signature{};
    std::string actual{};
    std::string log{};
  };

  // Looking for leaks makes each run several times slower.
  TargetRunner(const Programs& programs, const Target& target, bool finds_leaks);

  // The target compares by itself, and tells the answer only where that is wrong.
  std::vector<RunResult> run(std::span<const Case> cases, Mode mode) override;

  // For inputs that are no cases. Only a fresh run has symbols in its log.
  Report run_bytes(std::string_view bytes, Mode mode);

 private:
  os::Command fresh_;
  os::ServerPool servers_;
};

}  // namespace snakecheck::fuzz
