#include "cli/commands/campaign.h"

#include <fmt/format.h>

#include "cli/commands/replay.h"
#include "cli/puzzles.h"
#include "fuzz/counterexample.h"
#include "fuzz/outlook.h"
#include "os/messages.h"
#include "report/outlook_text.h"
#include "report/pages/campaign_page.h"
#include "report/terminal.h"
#include "report/text.h"

namespace snakecheck::cli {
namespace {

Report::Saved saved_finding(const CampaignCommand& command, const fuzz::Finding& finding) {
  const std::string input = command.folder / "findings" / finding.id / "input.txt";
  const Program& program = command.program;
  if (finding.target.is_solution()) return saved_input(input, program, command.subject_words);
  if (!finding.target.fault.empty()) {
    return saved_input(input, program, {"--fault", finding.target.fault});
  }
  // It may take the target's sanitizers to see anything but a wrong answer.
  const std::optional<fuzz::Programs> programs =
      fuzz::find_programs(program.name, default_puzzle());
  if (programs && finding.target.is_reader()) {
    return {.input = input,
            .replay_command = os::join_command({programs->reader.value_or(""), input})};
  }
  if (programs && finding.verdict != Verdict::wrong_answer) {
    return {.input = input,
            .replay_command = os::join_command({programs->differential, "-timeout=4", input})};
  }
  return saved_input(input, program, {});
}

// The programs of any but the default one may not be at hand, so it has only its name.
search::SharedPuzzle puzzle_of(const fuzz::Summary& summary) {
  const fuzz::ProblemRecord& stored = summary.subject.problem;
  if (stored.is_default()) return summary.default_puzzle;
  return std::make_shared<search::Puzzle>(search::Puzzle{.name = stored.name});
}

Report finding_report(const fuzz::Summary& summary, const fuzz::Finding& finding) {
  using Kind = Report::Completion::Kind;
  const std::string& fault = finding.target.fault;
  Report report{.subject = fault.empty() ? summary.subject.describe() : fault,
                .name = finding.signature + (fault.empty() ? "" : " (planted fault " + fault + ")"),
                .puzzle = puzzle_of(summary),
                .result = {std::max<std::int64_t>(finding.found_after, 1)},
                .more_keys = {{"id", finding.id},
                              {"verdict", name_of(finding.final_verdict())},
                              {"signature", finding.signature},
                              {"fixed", finding.fixed},
                              {"input", finding.input}}};
  if (finding.fixed) {
    report.completion.detail =
        finding.facts ? "fixed: it passes now, or the puzzle's present programs do not vouch for it"
                      : "fixed: it passes now";
  } else if (!summary.counts(finding)) {
    report.completion = {Kind::skipped, "of another subject, so it does not count"};
  } else {
    report.completion = {Kind::failed, finding.detail, finding.final_verdict()};
    report.result.counterexample = fuzz::counterexample_of(finding, *summary.default_puzzle);
    report.explanation = {fuzz::illustration_of(finding, *summary.default_puzzle),
                          finding.diagnosis};
  }
  return report;
}

Json texts_json(const fuzz::Summary& summary) {
  std::map<std::string, std::int64_t> executions;
  for (const auto& [key, run] : summary.stints) executions[run.text] += run.executions;
  Json texts = Json::array();
  for (const auto& [text, count] : executions) {
    texts.push_back(Json::object({{"sha1", text.empty() ? Json() : Json(text)},
                                  {"executions", count},
                                  {"present", text == summary.text}}));
  }
  return texts;
}

std::string extent_of(const CampaignCommand& command, const fuzz::Summary& summary) {
  const fuzz::Summary present = summary.of_present_text();
  std::string text = tr("{} in {}", counted(present.executions(), to_translate("execution")),
                        duration_text(present.seconds()));
  if (present.stints.size() > 1) text += " " + tr("over {} starts", present.stints.size());
  if (command.seed) text += " " + tr("(seed {})", *command.seed);
  text += "\n  " + tr("{} features, {} corpus files", grouped(summary.features),
                      grouped(summary.corpus_files));
  if (const std::vector<std::string> kinds = summary.kind_names(); !kinds.empty())
    text += ", " + tr("{} of {} limits and endings", summary.landmarks.size(), kinds.size());
  text += ", " + (summary.canary_caught ? tr("canary caught") : tr("canary not caught"));
  for (const auto& [name, sentence] : outlook_facts(summary))
    text += "\n  " + name + ": " + sentence;
  return text + "\n  " + tr("report: {}", (command.folder / "report.html").string());
}

Json outlook_json(const fuzz::Summary& summary) {
  const std::optional<fuzz::Outlook> outlook = fuzz::outlook_of(summary);
  if (!outlook) return {};
  return Json::object(
      {{"seconds", outlook->seconds},
       {"last_new", outlook->last_discovery ? Json(*outlook->last_discovery) : Json()},
       {"chance_in_an_hour", outlook->chance_in_an_hour()}});
}

}  // namespace

fuzz::Listener campaign_listener(const os::Path& folder) {
  return {[](const fuzz::Summary& summary, double seconds) {
            show_status(fmt::format(
                "{}: {}, {} features, {} in the corpus, {}", duration_text(seconds),
                counted(summary.of_present_text().executions(), "run"), grouped(summary.features),
                grouped(summary.corpus_files), counted(summary.open_findings(), "finding")));
          },
          [folder](const fuzz::Summary& summary) {
            os::write_file(folder / "report.html", campaign_page(summary));
          }};
}

Report campaign_report(const CampaignCommand& command, const fuzz::Summary& summary) {
  Report report;
  std::vector<Report> parts;
  for (const fuzz::Finding& finding : summary.findings) {
    Report& part = parts.emplace_back(finding_report(summary, finding));
    part.saved = saved_finding(command, finding);
    if (&finding == summary.leading_finding()) report = part;
  }
  report.name.clear();
  report.puzzle = puzzle_of(summary);
  report.subject =
      summary.tested.value_or("").empty() ? summary.subject.describe() : *summary.tested;
  if (report.subject.empty()) report.subject = "planted faults";
  report.result.runs = command.runs;
  report.result.notes = summary.notes;
  report.result.interrupted = summary.state == "interrupted";
  report.seed = command.seed;
  report.wording.extent = extent_of(command, summary);
  if (report.status() == Report::Status::no_verdict) {
    report.completion.detail = "Nothing was executed.";
  }
  if (report.result.interrupted) {
    report.result.notes.emplace_back("It was interrupted. The same command resumes it.");
  }
  report.parts_key = "findings";
  report.parts = std::move(parts);
  report.more_keys = {{"state", summary.state},
                      {"executions", summary.of_present_text().executions()},
                      {"texts", texts_json(summary)},
                      {"outlook", outlook_json(summary)}};
  return report;
}

void print_campaign(const Report& report) {
  print_report(report);
  for (const Report& part : report.parts) {
    if (part.saved.input == report.saved.input) continue;
    const bool open = part.shows_a_difference();
    print(fmt::format("\n{}{}\n  input   {}\n  replay  {}\n", part.name,
                      open ? "" : " (" + part.completion.detail + ")", part.saved.input,
                      part.saved.replay_command));
  }
}

}  // namespace snakecheck::cli
