// A report as a page: the whole story of one counterexample, or a class grouped by mistake.
#pragma once

#include <map>
#include <string>

#include "report/report.h"

namespace snakecheck {

std::string counterexample_page(const Report& report);
std::string class_page(const Report& report);

// The source, with the lines and branches that never ran.
std::string coverage_html(const Coverage& coverage);

// By file name, a page for each student, with nothing of the others in it.
std::map<std::string, std::string> feedback_pages(const Report& report);

// The counterexample as a film, or else its input beside both outputs. Without one, the detail.
std::string case_html(const Report& report);

}  // namespace snakecheck
