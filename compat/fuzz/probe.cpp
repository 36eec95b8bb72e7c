#include "fuzz/probe.h"

#include "fuzz/signature.h"
#include "fuzz/target_runner.h"

namespace snakecheck::fuzz {
namespace {

Symptom symptom_of(const RunResult& run) {
  if (run.trouble == Verdict::pass) return {};
  return {run.trouble, signature_of(run.trouble, run.cause), run.output, run.errors};
}

}  // namespace

Probe::Probe(const Programs& programs, const Target& target, bool finds_leaks)
    : runner_(std::make_shared<TargetRunner>(programs, target, finds_leaks)) {}

Symptom Probe::hurried(std::string_view bytes) {
  return symptom_of(runner_->run({bytes}, {.time_limit = TimeLimit::shortened}));
}

Symptom Probe::fresh(std::string_view bytes) const {
  return symptom_of(runner_->run({bytes}, {.start = Start::fresh}));
}

}  // namespace snakecheck::fuzz
