#include "report/report.h"

#include <algorithm>

namespace snakecheck {

Report::Status Report::status() const {
  using Kind = Completion::Kind;
  if (result.counterexample && !result.counterexample->trial.is_unconfirmed())
    return Status::failed;
  if (completion.kind == Kind::failed && completion.verdict != Verdict::unconfirmed)
    return Status::failed;
  // In a class, another file's trouble comes first.
  const bool has_trouble = completion.kind >= Kind::does_not_build;
  if (!has_trouble && (result.counterexample || completion.kind == Kind::failed))
    return Status::unconfirmed;
  if (completion.kind == Kind::skipped) return Status::skipped;
  // A pass needs evidence.
  return completion.kind == Kind::as_searched && result.runs > 0 ? Status::passed
                                                                 : Status::no_verdict;
}

std::optional<Verdict> Report::verdict() const {
  if (status() == Status::skipped || status() == Status::no_verdict) return std::nullopt;
  if (status() == Status::unconfirmed) return Verdict::unconfirmed;
  return result.counterexample ? result.verdict() : completion.verdict;
}

ExitCode Report::exit_code() const {
  using Kind = Completion::Kind;
  if (result.interrupted) return kInterrupted;
  if (status() == Status::failed) return kFinding;
  if (status() == Status::unconfirmed) return kUnconfirmed;
  if (status() != Status::no_verdict) return kNothingFound;
  const bool is_users =
      completion.kind == Kind::bad_input || completion.kind == Kind::does_not_build;
  return is_users ? kBadInput : kHarnessFailed;
}

void Report::add(Report part) {
  using Kind = Completion::Kind;
  const bool is_first_difference = part.status() == Status::unconfirmed && !shows_a_difference() &&
                                   completion.kind == Kind::as_searched;
  if (is_first_difference || (part.status() == Status::failed && status() != Status::failed)) {
    result.counterexample = part.result.counterexample;
    if (result.counterexample) result.counterexample->found_after += result.runs;
    completion = {.kind = Kind::failed, .verdict = part.verdict().value()};
    explanation = {part.explanation.illustration, part.explanation.diagnosis};
    saved = {.input = part.saved.input, .replay_command = part.saved.replay_command};
  } else if (part.status() == Status::no_verdict && status() != Status::failed) {
    const bool is_users = part.exit_code() == kBadInput;
    completion.kind = std::max(completion.kind, is_users ? Kind::bad_input : Kind::harness_failed);
  }
  result.runs += part.result.runs;
  result.interrupted = result.interrupted || part.result.interrupted;
  result.evidence.sanitized_runs += part.result.evidence.sanitized_runs;
  result.evidence.audited_runs += part.result.evidence.audited_runs;
  result.evidence.reached |= part.result.evidence.reached;
  if (!result.evidence.counts && part.result.evidence.counts && parts_key == "properties") {
    const search::Evidence& own = part.result.evidence;
    result.evidence.counts = own.counts;
    result.evidence.sources = own.sources;
    result.evidence.reach = own.reach;
    result.evidence.most_used = own.most_used;
    result.evidence.limits = own.limits;
  }
  seconds += part.seconds;
  part.result.observations = {};
  parts.push_back(std::move(part));
}

std::int64_t Report::count(Status wanted) const {
  return std::ranges::count(parts, wanted, &Report::status);
}

}  // namespace snakecheck
