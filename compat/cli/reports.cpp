// The released reports: each makes today's, and prints that.
#include "cli/commands/campaign.h"
#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/commands/saving.h"
#include "cli/report/json.h"
#include "cli/report/junit.h"
#include "cli/report/picture.h"
#include "cli/report/text.h"
#include "search/typed.h"
#include "snake/mistakes.h"
#include "snake/picture.h"

// These declare another class named Report, so they come last.
#include "cli/campaign_report.h"
#include "cli/junit.h"
#include "cli/report.h"

namespace snakecheck::cli {
namespace {

snakecheck::Report todays(const std::string& subject, const Result& result) {
  snakecheck::Report report{.subject = subject, .result = released::untyped(result)};
  if (const auto& found = report.result.counterexample) {
    report.explanation.illustration = snake::puzzle_by_oracle()->illustrate(found->judgement);
  }
  return report;
}

snakecheck::Report todays(const std::string& subject, const Report& released,
                          const std::string& replay) {
  snakecheck::Report report = todays(subject, released.result());
  report.explanation.likeness = snake::likeness_of(released.result().diagnosis);
  report.saved = {.input = released.saved_file(), .replay_command = replay};
  report.result.notes = released.notes();
  report.result.evidence.sanitized_runs = released.result().sanitized_runs;
  return report;
}

}  // namespace

std::string draw(const State& state, int board_side) { return snake::draw(state, board_side); }

std::string counterexample_text(const Counterexample& found) {
  return counterexample_text(todays("", {1, found}));
}

Json counterexample_json(const std::optional<Counterexample>& found) {
  return counterexample_json(todays("", {1, found}));
}

Json result_json(const Result& result, std::optional<std::uint64_t> seed) {
  snakecheck::Report report = todays("", result);
  report.seed = seed;
  return json_of(report).set("verdict", name_of(result.verdict()));
}

Report::Report(const Arguments& arguments, const std::optional<std::string>& file,
               const Contender& contender, CheckResult result)
    : subject_(contender.name), result_(std::move(result)), notes_(contender.notices) {
  snakecheck::Report report = todays(subject_, result_);
  if (result_.counterexample)
    save_counterexample(report, arguments, subject_words(arguments, file));
  notes_.insert(notes_.end(), report.result.notes.begin(), report.result.notes.end());
  saved_ = report.saved.input;
  replay_ = report.saved.replay_command;
}

Json Report::json(std::optional<std::uint64_t> seed) const {
  snakecheck::Report report = todays(subject_, *this, replay_);
  report.seed = seed;
  return json_of(report);
}

void Report::print(const std::string& how, const std::string& on_pass) const {
  snakecheck::Report report = todays(subject_, *this, replay_);
  report.wording = {.extent = how, .meaning = on_pass};
  print_report(report);
}

std::string junit_xml(const std::vector<PropertyResult>& results, const std::string& subject,
                      std::uint64_t seed,
                      const std::function<std::string(const PropertyResult&)>& account) {
  using Kind = snakecheck::Report::Standing::Kind;
  snakecheck::Report report{.subject = subject, .seed = seed, .parts_key = "properties"};
  for (const PropertyResult& result : results) {
    snakecheck::Report part = todays(subject, result);
    part.name = result.name;
    part.seconds = result.seconds;
    if (!result.skipped.empty()) part.standing = {Kind::skipped, result.skipped};
    if (!result.model_failure.empty()) {
      part.standing = {Kind::failed, result.model_failure, Verdict::wrong_answer};
    }
    report.add(std::move(part));
  }
  return junit_of(report, "props", [&](const snakecheck::Report& part) {
    return account(results[&part - report.parts.data()]);
  });
}

Result result_of(const fuzz::Summary& summary, std::int64_t runs) {
  const fuzz::Finding* leader = summary.leading_finding();
  return {runs, leader != nullptr ? leader->counterexample() : std::nullopt};
}

ExitCode report_campaign(const Arguments& arguments, const os::Path& folder,
                         const fuzz::Summary& summary, std::optional<std::uint64_t> seed,
                         std::int64_t runs) {
  return deliver(campaign_report({arguments.program(), {}, folder, seed, runs}, summary), arguments,
                 print_campaign);
}

}  // namespace snakecheck::cli
