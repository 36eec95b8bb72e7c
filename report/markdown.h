// A report as Markdown, grouped by mistake.
#pragma once

#include <string>

#include "report/report.h"

namespace snakecheck {

std::string markdown_of(const Report& report);

}  // namespace snakecheck
