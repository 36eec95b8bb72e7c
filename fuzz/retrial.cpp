#include "fuzz/retrial.h"

#include "core/text.h"
#include "explain/mistakes.h"
#include "fuzz/signature.h"
#include "fuzz/solution.h"
#include "os/clock.h"
#include "search/claims.h"
#include "search/conclude.h"
#include "subjects/code_runner.h"

namespace snakecheck::fuzz {
namespace {

// A run of a sanitized target takes milliseconds.
constexpr Budget kTargetBudget{3000, 300, 0};

void take_failure(Finding& finding, const Finding& seen) {
  finding.input = seen.input;
  finding.actual = seen.actual;
  finding.detail = seen.detail;
  finding.log = seen.log;
}

}  // namespace

Retrial::Retrial(const Programs& programs, const Target& target, bool finds_leaks)
    : target_(target) {
  if (target.is_solution()) {
    runner_ = programs.solution->runner();
  } else if (const Fault* fault = find_fault(target.fault)) {
    runner_ = std::make_shared<CodeRunner>(fault->subject(), true);
  } else {
    runner_ = target_runner_ = std::make_shared<TargetRunner>(programs, target, finds_leaks);
  }
}

// A fuzz target has its sanitizers in its only build.
Build Retrial::build_for(const Finding& finding) const {
  const bool sanitized = finding.verdict == Verdict::undefined_behavior && target_.is_solution();
  return sanitized ? Build::sanitized : Build::plain;
}

Finding Retrial::finding_of(const Case& game, const Judgement& judgement) const {
  Finding finding{.target = target_,
                  .verdict = judgement.verdict,
                  .signature = signature_of(judgement),
                  .actual = judgement.actual,
                  .input = write_case(game),
                  .detail = judgement.detail};
  finding.log = finding.signature + "\n" + judgement.detail + "\n" + finding.input;
  return finding;
}

std::optional<Finding> Retrial::seen_on(const std::string& bytes, Mode mode) {
  if (target_runner_) {
    const TargetRunner::Report report = target_runner_->run_bytes(bytes, mode);
    if (report.verdict == Verdict::pass) return {};
    return Finding{.target = target_,
                   .verdict = report.verdict,
                   .signature = report.signature,
                   .actual = report.actual,
                   .input = bytes,
                   .log = report.log,
                   .detail = report.signature.substr(report.signature.find(' ') + 1)};
  }
  const std::optional<Case> game = try_read_case(bytes);
  const Judgement judgement =
      game ? runner_->judge_one(claim_for(mode.build), *game, mode) : Judgement{};
  return judgement.failed() ? std::optional(finding_of(*game, judgement)) : std::nullopt;
}

std::optional<Finding> Retrial::fresh(const std::string& bytes) {
  std::optional<Finding> seen = seen_on(bytes, {.start = Start::fresh});
  if (seen || !runner_->offers(Build::sanitized)) return seen;
  return seen_on(bytes, {Build::sanitized, Start::fresh});
}

void Retrial::minimize(Finding& finding, SearchOptions options) {
  const std::optional<Case> game = finding.game();
  if (!game) return minimize_bytes(finding, options);
  const Build build = build_for(finding);
  // A crash must not turn into another. Wrong answers of one mistake have many signatures.
  const Claim claim = [&](const Subject& subject, const Case& tried) {
    Judgement judgement = claim_for(build)(subject, tried);
    const bool other = judgement.verdict == Verdict::crash && !target_runner_ &&
                       signature_of(judgement) != finding.signature;
    return other && finding.verdict == Verdict::crash ? Judgement{} : judgement;
  };
  if (target_runner_ && !options.minimize.budget) options.minimize.budget = kTargetBudget;
  Result result = conclude(*runner_, claim, {1, game}, build, options);
  const Counterexample& found = result.counterexample.value();
  if (result.verdict() != Verdict::flaky) {
    const std::string input = write_case(found.game);
    const std::optional<Finding> logged =
        target_runner_ && !result.interrupted ? fresh(input) : std::nullopt;
    take_failure(finding, logged.value_or(finding_of(found.game, found.judgement)));
  }
  if (result.interrupted) return;
  finding.proved_smallest = found.proved_smallest;
  finding.diagnosis = name_mistake(*runner_, result, options.minimize.seconds / 3);
  finding.minimized = true;
}

// For the reader, whose inputs are not cases: drops ever shorter stretches.
void Retrial::minimize_bytes(Finding& finding, const SearchOptions& options) {
  const auto is_alike = [&](const std::optional<Finding>& seen) {
    return seen && seen->signature == finding.signature;
  };
  const os::Stopwatch watch;
  std::string bytes = finding.input;
  for (std::size_t length = bytes.size(); length > 0; length /= 2) {
    for (std::size_t at = 0; at < bytes.size() && watch.seconds() < options.minimize.seconds;) {
      options.workers.progress("shrinking", 0, 0);
      std::string shorter = std::string(bytes).erase(at, length);
      is_alike(hurried(shorter)) ? void(bytes = std::move(shorter)) : void(at += length);
    }
  }
  if (const std::optional<Finding> seen = fresh(bytes); is_alike(seen))
    take_failure(finding, *seen);
  finding.minimized = true;
}

}  // namespace snakecheck::fuzz
