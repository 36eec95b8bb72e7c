#include "cli/report/making.h"

#include <fmt/format.h>

#include "cli/terminal.h"
#include "generators/landmarks.h"

namespace snakecheck::cli {
namespace {

std::string replay_command(const Program& program, const os::Arguments& subject_words,
                           const os::Path& input, const fuzz::Finding& finding) {
  const std::optional<fuzz::Programs> programs = fuzz::find_programs(program.name);
  os::Arguments words{program.path, "minimize", "--input", input};
  if (!finding.target.fault.empty()) {
    words.insert(words.end(), {"--fault", finding.target.fault});
  } else if (finding.target.is_solution()) {
    return command_on(input, "minimize", program, subject_words);
  } else if (programs && finding.target.is_reader()) {
    words = {programs->reader.value_or(""), input};
  } else if (programs && finding.verdict != Verdict::wrong_answer) {
    words = {programs->differential, "-timeout=4", input};  // It may take the sanitizers to see it.
  }
  return os::join_command(words);
}

Report finding_report(const fuzz::Summary& summary, const fuzz::Finding& finding) {
  const std::string& fault = finding.target.fault;
  Report report{.subject = fault.empty() ? summary.subject.describe() : fault,
                .result = {std::max<std::int64_t>(finding.found_after, 1)},
                .name = finding.signature + (fault.empty() ? "" : " (planted fault " + fault + ")"),
                .more_keys = {{"id", finding.id},
                              {"verdict", name_of(finding.verdict)},
                              {"signature", finding.signature},
                              {"fixed", finding.fixed},
                              {"input", finding.input}}};
  if (finding.fixed) {
    report.detail = "fixed: it passes now";
  } else if (!summary.counts(finding)) {
    report.skipped = true;
    report.detail = "of another subject, so it does not count";
  } else {
    report.result.counterexample = finding.counterexample();
    report.diagnosis = finding.diagnosis;
    report.other_failure = finding.verdict;
    report.detail = finding.detail;
  }
  return report;
}

}  // namespace

std::string command_on(const std::string& input, const char* name, const Program& program,
                       os::Arguments subject_words) {
  subject_words.insert(subject_words.begin(), {program.path, name});
  subject_words.insert(subject_words.end(), {"--input", input});
  return os::join_command(subject_words);
}

Report property_report(const std::string& subject, const PropertyResult& result) {
  return {.subject = subject,
          .result = result,
          .name = std::string(result.name),
          .seconds = result.seconds,
          .other_failure = result.model_failure.empty() ? Verdict::pass : Verdict::wrong_answer,
          .skipped = !result.skipped.empty(),
          .detail = result.skipped + result.model_failure};
}

Report campaign_report(const Program& program, const os::Arguments& subject_words,
                       const os::Path& folder, const fuzz::Summary& summary,
                       std::optional<std::uint64_t> seed, std::int64_t runs) {
  Report report;
  std::vector<Report> parts;
  for (const fuzz::Finding& finding : summary.findings) {
    Report& part = parts.emplace_back(finding_report(summary, finding));
    part.saved = folder / "findings" / finding.id / "input.txt";
    part.replay = replay_command(program, subject_words, part.saved, finding);
    if (&finding == summary.leading_finding()) report = part;
  }
  report.name.clear();
  report.subject =
      summary.tested.value_or("").empty() ? summary.subject.describe() : *summary.tested;
  if (report.subject.empty()) report.subject = "planted faults";
  report.result.runs = runs;
  report.result.notes = summary.notes;
  report.result.interrupted = summary.state == "interrupted";
  report.seed = seed;
  report.extent = fmt::format(
      "{} in {}{}{}\n  {} features, {} corpus files, {} of {} limits and endings, canary {}\n"
      "  report: {}",
      counted(summary.executions(), "execution"), duration_text(summary.seconds()),
      summary.stints.size() > 1 ? fmt::format(" over {} starts", summary.stints.size()) : "",
      seed ? fmt::format(" (seed {})", *seed) : "", grouped(summary.features),
      grouped(summary.corpus_files), summary.landmarks.size(), landmarks().size(),
      summary.canary_caught ? "caught" : "not caught", (folder / "report.html").string());
  if (report.status() != Report::Status::failed && runs == 0)
    report.detail = "Nothing was executed.";
  if (report.result.interrupted)
    report.result.notes.emplace_back("It was interrupted. The same command resumes it.");
  report.parts_key = "findings";
  report.parts = std::move(parts);
  report.more_keys = {{"state", summary.state}, {"executions", summary.executions()}};
  return report;
}

}  // namespace snakecheck::cli
