// A report as the workflow commands of GitHub Actions, which mark the files of a commit.
#pragma once

#include <string>
#include <vector>

#include "report/report.h"

namespace snakecheck {

// One for each part that has failed or got no verdict.
std::vector<std::string> annotations_of(const Report& report);

}  // namespace snakecheck
