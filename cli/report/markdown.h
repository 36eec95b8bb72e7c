// A report as Markdown, grouped by mistake.
#pragma once

#include <string>

#include "cli/report/report.h"

namespace snakecheck::cli {

std::string markdown_of(const snakecheck::Report& report);

}  // namespace snakecheck::cli
