// The parts of a report, grouped by what is wrong with them.
#pragma once

#include <string>
#include <vector>

#include "report/report.h"

namespace snakecheck {

struct Group {
  std::string title;  // A mistake, or else a verdict.
  Report::Status status;
  std::vector<const Report*> parts;
};

// Failures first, the commonest at the top. A report without parts is its own one part.
std::vector<Group> groups_of(const Report& report);

// "3 of 20 pass", with the seed and what was passed over.
std::string tally_of(const Report& report);

std::string title_of(const Report& part);

}  // namespace snakecheck
