#include "cli/report/report.h"

#include <algorithm>

namespace snakecheck {

Report::Status Report::status() const {
  if (result.counterexample || other_failure != Verdict::pass) return Status::failed;
  if (skipped) return Status::skipped;
  // A pass needs evidence.
  return trouble != cli::kNothingFound || result.runs == 0 ? Status::no_verdict : Status::passed;
}

std::optional<Verdict> Report::verdict() const {
  if (status() == Status::skipped || status() == Status::no_verdict) return std::nullopt;
  return result.counterexample ? result.verdict() : other_failure;
}

cli::ExitCode Report::exit_code() const {
  if (result.interrupted) return cli::kInterrupted;
  if (status() == Status::failed) return cli::kFinding;
  if (status() != Status::no_verdict) return cli::kNothingFound;
  return trouble != cli::kNothingFound ? trouble : cli::kHarnessFailed;
}

void Report::add(Report part) {
  if (part.status() == Status::failed && status() != Status::failed) {
    result.counterexample = part.result.counterexample;
    if (result.counterexample) result.counterexample->found_after += result.runs;
    other_failure = part.other_failure;
    diagnosis = part.diagnosis;
    saved = part.saved;
    replay = part.replay;
  }
  if (part.status() == Status::no_verdict) trouble = std::max(trouble, part.exit_code());
  result.runs += part.result.runs;
  result.interrupted = result.interrupted || part.result.interrupted;
  result.evidence.sanitized_runs += part.result.evidence.sanitized_runs;
  result.evidence.audited_runs += part.result.evidence.audited_runs;
  result.evidence.reached |= part.result.evidence.reached;
  seconds += part.seconds;
  part.result.observations = {};
  parts.push_back(std::move(part));
}

std::int64_t Report::count(Status wanted) const {
  return std::ranges::count(parts, wanted, &Report::status);
}

}  // namespace snakecheck
