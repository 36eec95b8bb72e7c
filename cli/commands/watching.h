// `try --watch`: chosen variables of a solution to any puzzle, as they run.
#pragma once

#include <string>
#include <vector>

#include "cli/arguments.h"
#include "report/report.h"
#include "runner/runner.h"

namespace snakecheck::cli {

struct WatchedValues {
  int line;
  std::vector<std::pair<std::string, std::string>> values;  // By name, just before the line ran.
};

// At each hit of the line of --at, or else at each change. Throws InputError if the subject cannot
// be watched, or a name is never seen.
std::vector<WatchedValues> watch_chosen(const Arguments& arguments, Runner& runner,
                                        const std::string& input);

std::string watched_text(const std::vector<WatchedValues>& rows);
Json watched_json(const std::vector<WatchedValues>& rows);

}  // namespace snakecheck::cli
