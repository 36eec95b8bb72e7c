#include "cli/commands/check_package.h"

#include <algorithm>

#include "cli/commands/check_subject.h"
#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "os/messages.h"
#include "report/roster.h"
#include "report/terminal.h"
#include "report/text.h"
#include "runner/excerpt.h"

namespace snakecheck::cli {
namespace {

// Turns the report on a solution into one on how it is filed. Returns a remark for its row.
std::string hold_against_its_folder(const search::FiledSolution& filed, Report& report) {
  const std::optional<Verdict> verdict = report.verdict();
  if (!verdict) return first_line(report.completion.detail);
  std::string story =
      tr("It is filed under {}, and its verdict is {}.", filed.filed_under, verdict_text(report));
  if (filed.is_accepted() || verdict == Verdict::unconfirmed) return story;
  const bool is_as_filed = filed.verdicts.empty()
                               ? verdict != Verdict::pass
                               : std::ranges::count(filed.verdicts, *verdict) > 0;
  if (is_as_filed && report.result.evidence.failed_test.empty() &&
      !report.result.evidence.remembered_fails && report.puzzle->cases->fixed_count() > 0) {
    story += " " + tr("No test of the problem shows that, but {} does.", report.saved.input);
  }
  report.result.notes.push_back(story);
  if (is_as_filed) report.result.counterexample.reset();
  if (verdict == Verdict::pass)
    report.completion = {Report::Completion::Kind::failed, story, Verdict::wrong_answer};
  return story;
}

void print_row(const Report& report, const std::string& remark) {
  const bool is_fine = report.status() == Report::Status::passed;
  const std::string word =
      report.status() == Report::Status::failed ? tr("misfiled") : verdict_text(report);
  print(fmt::format("{:<15} ", is_fine ? tr("as filed") : word), is_fine ? Tone::good : Tone::bad);
  print_line(in_one_line(report.subject));
  const std::string margin(18, ' ');
  print(indented(remark, margin));
  if (report.result.counterexample) print(indented(report.saved.replay_command, margin));
}

}  // namespace

ExitCode check_package(const Arguments& arguments, const search::SharedPuzzle& puzzle,
                       std::uint64_t seed) {
  puzzle->await_builds();
  Report whole{.subject = puzzle->name, .puzzle = puzzle, .seed = seed, .parts_key = "results"};
  for (const search::FiledSolution& filed : puzzle->filed_solutions) {
    Report report =
        check_one_of_many(arguments, puzzle, filed.file, {}, seed, workers_of(arguments).jobs);
    report.more_keys = {{"filed_under", filed.filed_under}, {"own_verdict", verdict_word(report)}};
    const std::string remark = hold_against_its_folder(filed, report);
    if (!arguments.has("json")) print_row(report, remark);
    whole.add(std::move(report));
    if (whole.result.interrupted) break;
  }
  return deliver(whole, arguments, [](const Report& report) {
    print_line("\n" + tr("Solutions that get the verdict that they are filed under: {} of {}.",
                         report.count(Report::Status::passed), report.parts.size()));
  });
}

}  // namespace snakecheck::cli
