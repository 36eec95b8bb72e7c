// Runs a fuzz target on one input in another process, and says how it fails.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "fuzz/targets.h"
#include "oracle/verdict.h"
#include "os/server_pool.h"

namespace snakecheck::fuzz {

class TargetRunner;

struct Symptom {
  Verdict verdict = Verdict::pass;
  std::string signature{};  // The same for failures of one kind, whatever the input.
  std::string actual{};
  std::string log{};

  bool failed() const { return verdict != Verdict::pass; }
};

class Probe {
 public:
  // Looking for leaks makes each run several times slower.
  Probe(const Programs& programs, const Target& target, bool finds_leaks);

  // On a fork server, with a short time limit and no symbols in the log.
  Symptom hurried(std::string_view bytes);
  Symptom fresh(std::string_view bytes) const;

 private:
  std::shared_ptr<TargetRunner> runner_;
};

}  // namespace snakecheck::fuzz
