#include "cli/commands/output.h"

#include <fcntl.h>

#include <array>

#include <fmt/format.h>

#include "os/descriptor.h"
#include "os/own_files.h"
#include "report/annotations.h"
#include "report/groups.h"
#include "report/json.h"
#include "report/junit.h"
#include "report/markdown.h"
#include "report/pages/report_page.h"
#include "report/roster.h"
#include "report/terminal.h"
#include "report/text.h"
#include "runner/languages.h"

namespace snakecheck::cli {
namespace {

std::string junit_text(const Report& report) {
  return junit_of(report, report.parts_key == "properties" ? "props" : "check", failure_text);
}

// GitHub drops a summary of over 1 MiB.
std::string step_summary_of(const Report& report) {
  std::string text = markdown_of(report);
  if (text.size() < 1'000'000) return text;
  return "# snakecheck\n\n" + tally_of(report) +
         "\n\nThe whole report is too long for this page. See the job's artifact.\n";
}

struct SharedReport {
  const char* flag;
  const char* start;  // Of its text.
  std::string (*text_of)(const Report&);
};

constexpr std::array<SharedReport, 4> kSharedReports{{{"csv", kCsvStart, csv_of},
                                                      {"junit", "<?xml", junit_text},
                                                      {"markdown", "# snakecheck", markdown_of},
                                                      {"html", "<!DOCTYPE html>", class_page}}};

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
      write([&] { os::write_own_file(*file, shared.text_of(report)); });
  }
  if (const auto folder = arguments.text("feedback")) {
    for (const auto& page : feedback_pages(report))
      write([&] { os::write_own_file(os::Path(*folder) / page.first, page.second); });
  }
  if (!is_github_action()) return is_written;
  for (const std::string& command : annotations_of(report)) print_workflow_command(command);
  if (const char* summary = std::getenv("GITHUB_STEP_SUMMARY")) {
    write([&] {
      os::write_all(os::Descriptor(open(summary, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666),
                                   "cannot open the step summary")
                        .get(),
                    step_summary_of(report), summary);
    });
  }
  return is_written;
}

}  // namespace

void require_report_files(const Arguments& arguments) {
  if (const auto folder = arguments.text("feedback");
      folder && std::filesystem::is_regular_file(*folder))
    arguments.refuse("feedback", "a folder");
  for (const SharedReport& shared : kSharedReports) {
    const std::optional<std::string> file = arguments.text(shared.flag);
    if (!file) continue;
    if (find_language(*file) != nullptr) {
      arguments.refuse(shared.flag, "the report's file, and no solution");
    }
    os::require_replaceable(*file, shared.start);
  }
}

ExitCode deliver(const Report& report, const Arguments& arguments,
                 const std::function<void(const Report&)>& print_text) {
  ExitCode code = report.exit_code();
  if (!write_shared_reports(report, arguments) && code == kNothingFound) code = kBadInput;
  arguments.has("json") ? print_json(json_of(report)) : print_text(report);
  return code;
}

}  // namespace snakecheck::cli
