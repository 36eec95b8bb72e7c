// Where a report goes: standard output, and the files that were asked for.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/arguments.h"
#include "cli/report/report.h"
#include "fuzz/campaign.h"
#include "os/shell_words.h"

namespace snakecheck::cli {

// Writes the counterexample with its answer and its page, to --out or else the cache, and notes the
// file and the command that replays it. If that fails, a note says so.
// `identity` keeps the files of different subjects apart.
void save_counterexample(snakecheck::Report& report, const Arguments& arguments,
                         const os::Arguments& subject_words, const std::string& identity = "");

// Writes the patch and the patched copy beside the counterexample, and the page again.
void save_repair(snakecheck::Report& report);

// Writes the lcov file and its page, to --out or else the cache.
void save_coverage(snakecheck::Report& report, const Arguments& arguments,
                   const std::string& identity);

// Throws if a report would replace a solution, as in `--html *.py`.
void require_report_files(const Arguments& arguments);

// Writes --junit, --markdown, --html and what GitHub Actions shows, and prints the JSON if that is
// asked for, or else calls `print_text`. A file that cannot be written never hides a finding.
ExitCode deliver(const snakecheck::Report& report, const Arguments& arguments,
                 const std::function<void(const snakecheck::Report&)>& print_text);

// Keeps report.html current, and shows a status line.
fuzz::Listener campaign_listener(const os::Path& folder);

// The report, and a line for each further finding.
void print_campaign(const snakecheck::Report& report);

}  // namespace snakecheck::cli
