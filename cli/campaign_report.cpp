#include "cli/campaign_report.h"

#include <fmt/core.h>

#include "cli/campaign_page.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "core/text.h"
#include "generators/landmarks.h"

namespace snakecheck::cli {
namespace {

std::string replay_command(const Arguments& arguments, const os::Path& input,
                           const fuzz::Finding& finding) {
  const std::optional<fuzz::Programs> programs = fuzz::find_programs(arguments.program().name);
  os::Arguments words{arguments.program().path, "minimize", "--input", input};
  if (!finding.target.fault.empty()) {
    words.insert(words.end(), {"--fault", finding.target.fault});
  } else if (programs && finding.target.is_reader()) {
    words = {programs->reader.value_or(""), input};
  } else if (programs && finding.verdict != Verdict::wrong_answer) {
    words = {programs->differential, "-timeout=4", input};  // It may take the sanitizers to see it.
  }
  return os::join_command(words);
}

void print_findings(const Arguments& arguments, const os::Path& folder,
                    const fuzz::Summary& summary, const Result& result) {
  if (result.counterexample) print("\n" + counterexample_text(*result.counterexample));
  for (const fuzz::Finding& finding : summary.findings) {
    const os::Path input = folder / "findings" / finding.id / "input.txt";
    const std::string& fault = finding.target.fault;
    print(fmt::format("\n{}{}{}\n  input   {}\n  replay  {}\n", finding.signature,
                      fault.empty() ? "" : " (planted fault " + fault + ")",
                      finding.fixed ? " (fixed: it passes now)" : "", input.string(),
                      replay_command(arguments, input, finding)));
  }
}

}  // namespace

fuzz::Listener campaign_listener(const os::Path& folder) {
  return {[](const fuzz::Summary& summary, double seconds) {
            show_status(fmt::format("{}: {}, {} features, {} in the corpus, {}",
                                    duration_text(seconds), counted(summary.executions(), "run"),
                                    grouped(summary.features), grouped(summary.corpus_files),
                                    counted(std::ssize(summary.findings), "finding")));
          },
          [folder](const fuzz::Summary& summary) {
            os::write_file(folder / "report.html", campaign_page(summary));
          }};
}

Result result_of(const fuzz::Summary& summary, std::int64_t runs) {
  Result result{runs};
  const fuzz::Finding* leader = summary.leading_finding();
  if (leader != nullptr && leader->game()) {
    const Case game = *leader->game();
    result.counterexample = {game,
                             {leader->verdict, leader->actual,
                              leader->signature.substr(leader->signature.find(' ') + 1)},
                             size_of(try_read_case(leader->original).value_or(game)),
                             leader->found_after};
  }
  return result;
}

ExitCode report_campaign(const Arguments& arguments, const os::Path& folder,
                         const fuzz::Summary& summary, std::optional<std::uint64_t> seed,
                         std::int64_t runs) {
  const Result result = result_of(summary, runs);
  const bool found = summary.verdict() != Verdict::pass;
  const bool interrupted = summary.state == "interrupted";
  if (arguments.has("json")) {
    Json findings = Json::array();
    for (const fuzz::Finding& finding : summary.findings) {
      findings.push(Json::object({{"id", finding.id},
                                  {"verdict", name_of(finding.verdict)},
                                  {"signature", finding.signature},
                                  {"fixed", finding.fixed},
                                  {"input", finding.input}}));
    }
    print_line(result_json(result, seed)
                   .set("verdict", found || summary.executions() > 0
                                       ? Json(name_of(summary.verdict()))
                                       : Json())
                   .set("state", summary.state)
                   .set("executions", summary.executions())
                   .set("findings", findings)
                   .text());
  } else {
    print(interrupted && !found ? "interrupted" : name_of(summary.verdict()),
          found ? Tone::bad : Tone::good);
    print_line(fmt::format(": {} in {}{}", counted(summary.executions(), "execution"),
                           duration_text(summary.seconds()),
                           seed ? fmt::format(" (seed {})", *seed) : ""));
    print_line(fmt::format("  {} features, {} corpus files, {} of {} limits and endings, canary {}",
                           grouped(summary.features), grouped(summary.corpus_files),
                           summary.landmarks.size(), landmarks().size(),
                           summary.canary_caught ? "caught" : "not caught"));
    print_line("  report: " + (folder / "report.html").string());
    print_findings(arguments, folder, summary, result);
  }
  if (interrupted) return kInterrupted;
  return found ? kFinding : kNothingFound;
}

}  // namespace snakecheck::cli
