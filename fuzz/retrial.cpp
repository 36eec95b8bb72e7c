#include "fuzz/retrial.h"

#include "explain/mistakes.h"
#include "fuzz/byte_puzzle.h"
#include "fuzz/signature.h"
#include "fuzz/solution.h"
#include "fuzz/target_runner.h"
#include "search/choices/recipe.h"
#include "search/claims.h"
#include "search/conclude.h"
#include "search/trust.h"

namespace snakecheck::fuzz {
namespace {

// A run of a sanitized target takes milliseconds.
constexpr Budget kTargetBudget{3000, 300, 0};

std::shared_ptr<search::SystemUnderTest> subject_for(const Programs& programs, const Target& target,
                                                     bool finds_leaks) {
  if (target.is_solution()) return programs.solution->subject();
  const search::SharedPuzzle& puzzle = programs.default_puzzle;
  if (const search::WrongSolution* fault = search::find_wrong_solution(*puzzle, target.fault)) {
    return std::make_shared<search::SystemUnderTest>(puzzle, fault->open(*puzzle, {}));
  }
  const auto runner = std::make_shared<TargetRunner>(programs, target, finds_leaks);
  return std::make_shared<search::SystemUnderTest>(target.is_reader() ? byte_puzzle() : puzzle,
                                                   runner);
}

}  // namespace

Retrial::Retrial(const Programs& programs, const Target& target, bool finds_leaks)
    : target_(target), subject_(subject_for(programs, target, finds_leaks)) {}

std::optional<search::Input> Retrial::input_in(const std::string& bytes,
                                               const Finding* stored) const {
  const search::Puzzle& puzzle = subject_->puzzle();
  try {
    if (stored == nullptr || search::is_meant_as_recipe(bytes)) return puzzle.cases->restore(bytes);
    return puzzle.cases->recall(
        bytes, stored->doubt.empty() && stored->puzzle_version == puzzle.identity.version);
  } catch (const search::UnreadableInput&) {
    return std::nullopt;
  }
}

// A fuzz target has its sanitizers in its only build.
Build Retrial::build_for(const Finding& finding) const {
  const bool sanitized = finding.verdict == Verdict::undefined_behavior && target_.is_solution();
  return sanitized ? Build::sanitized : Build::plain;
}

Finding Retrial::finding_of(const search::Trial& trial) const {
  Finding finding{.target = target_,
                  .verdict = trial.verdict,
                  .signature = signature_of(trial),
                  .actual = trial.actual,
                  .input = trial.input.text(),
                  .detail = trial.detail,
                  .doubt = trial.doubt,
                  .puzzle_version = subject_->puzzle().identity.version};
  finding.log = finding.signature + "\n" + trial.detail + "\n" + finding.input;
  if (const search::Puzzle& puzzle = subject_->puzzle(); !puzzle.is_default()) {
    const search::Counterexample found = search::unshrunk(puzzle, trial, 0);
    finding.facts = {found.trial.expected, found.size, found.size,
                     !puzzle.checker->compares_tokens()};
  }
  return finding;
}

// A target's own log has the sanitizer's stack.
Finding Retrial::logged_finding_of(const search::Trial& trial) const {
  Finding finding = finding_of(trial);
  if (!is_own_target()) return finding;
  const RunResult run = subject_->runner().run({finding.input}, {.start = Start::fresh});
  if (run.trouble != Verdict::pass) finding.log = run.errors;
  return finding;
}

std::optional<Finding> Retrial::quick(const std::string& bytes) {
  const std::optional<search::Input> input = input_in(bytes);
  if (!input) return std::nullopt;
  const search::Trial trial =
      subject_->judge(search::agrees_with_oracle, *input, {.time_limit = TimeLimit::shortened});
  return trial.failed() ? std::optional(finding_of(trial)) : std::nullopt;
}

Finding Retrial::unrepeated(const std::string& bytes) const {
  const std::optional<search::Input> input = input_in(bytes);
  Finding finding = input && target_.is_solution() ? finding_of({.input = *input})
                                                   : Finding{.target = target_, .input = bytes};
  finding.verdict = Verdict::flaky;
  finding.detail = "this input fails on one run and passes on another";
  return finding;
}

std::optional<Finding> Retrial::confirmed(const std::string& bytes, const Finding* stored) {
  const std::optional<search::Input> input = input_in(bytes, stored);
  if (!input) return std::nullopt;
  for (const Build build : {Build::plain, Build::sanitized}) {
    if (!subject_->runner().offers(build)) continue;
    if (const auto failure = subject_->trust().reproduce(search::claim_for(build), *input, build)) {
      subject_->runner().require_no_refusal(input->text());
      return logged_finding_of(*failure);
    }
  }
  return std::nullopt;
}

void Retrial::minimize(Finding& finding, search::Options options) {
  const Build build = build_for(finding);
  // A crash must not turn into another. Wrong answers of one mistake have many signatures.
  const bool keeps_signature =
      target_.is_reader() || (finding.verdict == Verdict::crash && !is_own_target());
  const search::Claim claim = [&](search::SystemUnderTest& subject, const search::Input& input,
                                  Mode mode) {
    search::Trial trial = search::claim_for(build)(subject, input, mode);
    const bool is_other = signature_of(trial) != finding.signature;
    return keeps_signature && is_other ? search::Trial{} : trial;
  };
  if (is_own_target() && !options.minimize.budget) options.minimize.budget = kTargetBudget;
  // Only the original has the generator's choices.
  std::optional<search::Input> start = input_in(finding.original);
  if (!start || start->text() != finding.input) start = input_in(finding.input, &finding);
  search::Result result = search::conclude(*subject_, claim, {1, start.value()}, build, options);
  const search::Counterexample& found = result.counterexample.value();
  if (result.verdict() != Verdict::flaky) {
    const Finding smallest =
        result.interrupted ? finding_of(found.trial) : logged_finding_of(found.trial);
    finding.input = smallest.input;
    finding.actual = smallest.actual;
    finding.detail = smallest.detail;
    finding.log = smallest.log;
    finding.doubt = smallest.doubt;
    finding.facts = smallest.facts;
    if (finding.facts) finding.facts->original_size = found.original_size;
  }
  if (result.interrupted) return;
  finding.proved_smallest = found.proved_smallest;
  finding.diagnosis = name_mistake(*subject_, result, options.minimize.seconds / 3);
  finding.minimized = true;
}

}  // namespace snakecheck::fuzz
