#include "cli/commands/output.h"

#include <fcntl.h>

#include <array>

#include <fmt/format.h>

#include "cli/pages/campaign_page.h"
#include "cli/pages/pages.h"
#include "cli/pages/report_page.h"
#include "cli/report/annotations.h"
#include "cli/report/json.h"
#include "cli/report/junit.h"
#include "cli/report/making.h"
#include "cli/report/markdown.h"
#include "cli/report/text.h"
#include "cli/terminal.h"
#include "os/descriptor.h"
#include "os/messages.h"
#include "search/failure_store.h"
#include "search/test_folder.h"
#include "subjects/languages.h"

namespace snakecheck::cli {
namespace {

// Returns whether `write` has succeeded. If not, a note says why.
bool attempt(Report& report, const std::function<void()>& write) {
  try {
    write();
    return true;
  } catch (const std::runtime_error& error) {
    report.result.notes.push_back(tr("It could not be saved there: {}", error.what()));
    return false;
  }
}

void save_somewhere(Report& report, const Arguments& arguments,
                    const std::function<void(const os::Path&)>& write) {
  const std::optional<std::string> out = arguments.text("out");
  if (out && attempt(report, [&] { write(*out); })) return;
  attempt(report, [&] { write(os::cache_folder() / "counterexamples"); });
  if (std::filesystem::exists("/snap/bin/firefox") ||
      std::filesystem::exists("/snap/bin/chromium")) {
    report.result.notes.push_back(
        tr("A browser from a snap cannot open a page in the cache. Give --out a folder in your "
           "home."));
  }
}

std::string junit_text(const Report& report) {
  return junit_of(report, report.parts_key == "properties" ? "props" : "check", failure_text);
}

struct SharedReport {
  const char* flag;
  std::string (*text_of)(const Report&);
};

constexpr std::array<SharedReport, 3> kSharedReports{
    {{"junit", junit_text}, {"markdown", markdown_of}, {"html", class_page}}};

// Returns whether all could be written.
bool write_shared_reports(const Report& report, const Arguments& arguments) {
  bool is_written = true;
  const auto write = [&](const std::function<void()>& step) {
    try {
      step();
    } catch (const std::runtime_error& error) {
      print_error_line(fmt::format("{}: {}", arguments.program().name, error.what()));
      is_written = false;
    }
  };
  for (const SharedReport& shared : kSharedReports) {
    if (const auto file = arguments.text(shared.flag))
      write([&] { os::write_file(*file, shared.text_of(report)); });
  }
  if (!is_github_action()) return is_written;
  for (const std::string& command : annotations_of(report)) print_workflow_command(command);
  if (const char* summary = std::getenv("GITHUB_STEP_SUMMARY")) {
    write([&] {
      os::write_all(os::Descriptor(open(summary, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666),
                                   "cannot open the step summary")
                        .get(),
                    markdown_of(report), summary);
    });
  }
  return is_written;
}

}  // namespace

void save_counterexample(Report& report, const Arguments& arguments,
                         const os::Arguments& subject_words, const std::string& identity) {
  if (!report.result.counterexample) return;
  const Case& game = report.result.counterexample->game;
  const std::string name = saved_name(game, identity);
  save_somewhere(report, arguments, [&](const os::Path& folder) {
    write_test(folder, name, game);
    os::write_file(folder / (name + ".html"), counterexample_page(report));
    report.saved = folder / (name + ".in");
  });
  if (report.saved.empty()) return;
  report.replay = command_on(report.saved, "minimize", arguments.program(), subject_words);
  report.next = command_on(report.saved, "try", arguments.program(), subject_words);
}

void save_repair(Report& report) {
  if (report.saved.empty()) return;
  const Repair& repair = report.repair.value();
  attempt(report, [&] {
    os::write_file(os::Path(report.saved).replace_extension(".html"), counterexample_page(report));
    if (!repair.patch) return;
    // In a folder of its own, since it has the name of the user's file. Folders with this ending
    // are not searched for solutions.
    const os::Path copy =
        os::Path(report.saved).replace_extension(".fixed") / repair.source.path.filename();
    if (std::filesystem::exists(copy) && std::filesystem::equivalent(copy, repair.source.path))
      return;
    os::write_file(copy.string() + ".patch", repair.patch->diff);
    os::write_file(copy, repair.patch->bytes);
    report.patched = copy;
  });
}

void save_coverage(Report& report, const Arguments& arguments, const std::string& identity) {
  const std::string name = "coverage-" + os::sha1(identity).substr(0, 8);
  save_somewhere(report, arguments, [&](const os::Path& folder) {
    os::write_file(folder / (name + ".html"),
                   page(report.subject + ": " + tr("coverage"), coverage_html(*report.coverage)));
    os::write_file(folder / (name + ".lcov"), report.coverage->lcov());
    report.coverage_file = folder / (name + ".lcov");
  });
}

void require_report_files(const Arguments& arguments) {
  for (const SharedReport& shared : kSharedReports) {
    if (const auto file = arguments.text(shared.flag); file && find_language(*file) != nullptr)
      arguments.refuse(shared.flag, "the report's file, and no solution");
  }
}

ExitCode deliver(const Report& report, const Arguments& arguments,
                 const std::function<void(const Report&)>& print_text) {
  ExitCode code = report.exit_code();
  if (!write_shared_reports(report, arguments) && code == kNothingFound) code = kBadInput;
  arguments.has("json") ? print_line(json_of(report).text()) : print_text(report);
  return code;
}

fuzz::Listener campaign_listener(const os::Path& folder) {
  return {[](const fuzz::Summary& summary, double seconds) {
            show_status(fmt::format("{}: {}, {} features, {} in the corpus, {}",
                                    duration_text(seconds), counted(summary.executions(), "run"),
                                    grouped(summary.features), grouped(summary.corpus_files),
                                    counted(summary.open_findings(), "finding")));
          },
          [folder](const fuzz::Summary& summary) {
            os::write_file(folder / "report.html", campaign_page(summary));
          }};
}

void print_campaign(const Report& report) {
  print_report(report);
  for (const Report& part : report.parts) {
    if (part.saved == report.saved) continue;
    const bool open = part.status() == Report::Status::failed;
    print(fmt::format("\n{}{}\n  input   {}\n  replay  {}\n", part.name,
                      open ? "" : " (" + part.detail + ")", part.saved, part.replay));
  }
}

}  // namespace snakecheck::cli
