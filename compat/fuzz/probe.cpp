#include "fuzz/probe.h"

#include "fuzz/target_runner.h"

namespace snakecheck::fuzz {
namespace {

Symptom symptom_of(const TargetRunner::Report& report) {
  if (report.verdict == Verdict::pass) return {};
  return {report.verdict, report.signature, report.actual, report.log};
}

}  // namespace

Probe::Probe(const Programs& programs, const Target& target, bool finds_leaks)
    : runner_(std::make_shared<TargetRunner>(programs, target, finds_leaks)) {}

Symptom Probe::hurried(std::string_view bytes) {
  return symptom_of(runner_->run_bytes(bytes, {.hurried = true}));
}

Symptom Probe::fresh(std::string_view bytes) const {
  return symptom_of(runner_->run_bytes(bytes, {.start = Start::fresh}));
}

}  // namespace snakecheck::fuzz
