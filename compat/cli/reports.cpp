// The released reports: each makes today's, and prints that.
#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/report/json.h"
#include "cli/report/junit.h"
#include "cli/report/making.h"
#include "cli/report/text.h"
// These declare another class named Report, so they come last.
#include "cli/campaign_report.h"
#include "cli/junit.h"
#include "cli/report.h"

namespace snakecheck::cli {
namespace {

snakecheck::Report todays(const std::string& subject, const Report& released,
                          const std::string& replay) {
  snakecheck::Report report{.subject = subject,
                            .result = released.result(),
                            .diagnosis = released.result().diagnosis,
                            .saved = released.saved_file(),
                            .replay = replay};
  report.result.notes = released.notes();
  report.result.evidence.sanitized_runs = released.result().sanitized_runs;
  return report;
}

}  // namespace

Json result_json(const Result& result, std::optional<std::uint64_t> seed) {
  return json_of({"", result, seed}).set("verdict", name_of(result.verdict()));
}

Report::Report(const Arguments& arguments, const std::optional<std::string>& file,
               const Contender& contender, CheckResult result)
    : subject_(contender.name), result_(std::move(result)), notes_(contender.notices) {
  snakecheck::Report report{subject_, result_};
  save_counterexample(report, arguments, subject_words(arguments, file));
  notes_.insert(notes_.end(), report.result.notes.begin(), report.result.notes.end());
  saved_ = report.saved;
  replay_ = report.replay;
}

Json Report::json(std::optional<std::uint64_t> seed) const {
  snakecheck::Report report = todays(subject_, *this, replay_);
  report.seed = seed;
  return json_of(report);
}

void Report::print(const std::string& how, const std::string& on_pass) const {
  snakecheck::Report report = todays(subject_, *this, replay_);
  report.extent = how;
  report.meaning = on_pass;
  print_report(report);
}

std::string junit_xml(const std::vector<PropertyResult>& results, const std::string& subject,
                      std::uint64_t seed,
                      const std::function<std::string(const PropertyResult&)>& account) {
  snakecheck::Report report{.subject = subject, .seed = seed};
  for (const PropertyResult& result : results) report.add(property_report(subject, result));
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
  return deliver(campaign_report(arguments.program(), {}, folder, summary, seed, runs), arguments,
                 print_campaign);
}

}  // namespace snakecheck::cli
