// A report as JUnit XML: a test case for each part.
#pragma once

#include <functional>
#include <string>

#include "report/report.h"

namespace snakecheck {

// `command` is the class name of the cases, and `account` tells a failure's story.
std::string junit_of(const Report& report, const std::string& command,
                     const std::function<std::string(const Report&)>& account);

}  // namespace snakecheck
