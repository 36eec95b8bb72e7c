// Where a report goes: standard output, and the files that were asked for.
#pragma once

#include <functional>

#include "cli/arguments.h"
#include "report/report.h"

namespace snakecheck::cli {

inline constexpr Option kJunit{"junit", "FILE", "also write the report as JUnit XML"};

// Throws, before any search, if a report would replace a file of the user's, as in `--html *.py`.
void require_report_files(const Arguments& arguments);

// Writes --junit, --markdown, --html and what GitHub Actions shows, and prints the JSON if that is
// asked for, or else calls `print_text`. A file that cannot be written never hides a finding.
ExitCode deliver(const snakecheck::Report& report, const Arguments& arguments,
                 const std::function<void(const snakecheck::Report&)>& print_text);

}  // namespace snakecheck::cli
