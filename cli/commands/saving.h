// The files that go with a report: its counterexample, its patch and its coverage. They go to
// --out, or else to the cache. If that fails, a note says so, and the report stands.
#pragma once

#include <string>

#include "cli/arguments.h"
#include "os/shell_words.h"
#include "report/report.h"

namespace snakecheck::cli {

// The input, its answer and its page. `identity` keeps the files of different subjects apart.
void save_counterexample(snakecheck::Report& report, const Arguments& arguments,
                         const os::Arguments& subject_words, const std::string& identity = "");

// The patch and the patched copy, beside the counterexample, and the page again.
void save_repair(snakecheck::Report& report);

// The lcov file and its page.
void save_coverage(snakecheck::Report& report, const Arguments& arguments,
                   const std::string& identity);

}  // namespace snakecheck::cli
