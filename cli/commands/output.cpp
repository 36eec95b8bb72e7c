#include "cli/commands/output.h"

#include <fmt/format.h>

#include "cli/pages/campaign_page.h"
#include "cli/pages/pages.h"
#include "cli/report/json.h"
#include "cli/report/junit.h"
#include "cli/report/text.h"
#include "cli/terminal.h"
#include "search/failure_store.h"
#include "search/test_folder.h"

namespace snakecheck::cli {
namespace {

void save_in(const os::Path& folder, Report& report) {
  const Counterexample& found = report.result.counterexample.value();
  const std::string name = saved_name(found.game);
  write_test(folder, name, found.game);
  os::write_file(folder / (name + ".html"),
                 replay_page(found.game, name + ".in", second_that_matters(found) - 1));
  report.saved = folder / (name + ".in");
}

}  // namespace

void save_counterexample(Report& report, const Arguments& arguments,
                         const os::Arguments& subject_words) {
  if (!report.result.counterexample) return;
  const auto attempt = [&](const std::function<os::Path()>& folder) {
    try {
      save_in(folder(), report);
    } catch (const std::runtime_error& error) {
      report.result.notes.push_back(fmt::format("It could not be saved there: {}", error.what()));
    }
  };
  if (const auto out = arguments.text("out")) attempt([&] { return *out; });
  if (report.saved.empty()) attempt([] { return os::cache_folder() / "counterexamples"; });
  if (report.saved.empty()) return;
  os::Arguments replay = subject_words;
  replay.insert(replay.begin(), {arguments.program().path, "minimize"});
  replay.insert(replay.end(), {"--input", report.saved});
  report.replay = os::join_command(replay);
}

ExitCode deliver(const Report& report, const Arguments& arguments,
                 const std::function<void(const Report&)>& print_text) {
  ExitCode code = report.exit_code();
  if (const std::optional<std::string> file = arguments.text("junit")) {
    try {
      os::write_file(
          *file, junit_of(report, report.parts_key == "results" ? "check" : "props", failure_text));
    } catch (const std::runtime_error& error) {
      print_error_line(fmt::format("{}: {}", arguments.program().name, error.what()));
      if (code == kNothingFound) code = kBadInput;
    }
  }
  arguments.has("json") ? print_line(json_of(report).text()) : print_text(report);
  return code;
}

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

void print_campaign(const Report& report) {
  print_report(report);
  for (const Report& part : report.parts) {
    const bool open = part.status() == Report::Status::failed;
    print(fmt::format("\n{}{}\n  input   {}\n  replay  {}\n", part.name,
                      open ? "" : " (" + part.detail + ")", part.saved, part.replay));
  }
}

}  // namespace snakecheck::cli
