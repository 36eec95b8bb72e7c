// Which lines and branches of a solution some cases run.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "search/effort.h"
#include "subjects/source.h"

namespace snakecheck {

struct Coverage {
  enum class Reach { none, part, whole };

  Source source;
  std::int64_t cases = 0;
  std::map<int, std::vector<std::int64_t>> hits{};  // Of the sites of each line that has any.

  std::vector<int> lines(Reach reach) const;

  // The tracefile that genhtml and editors read. Each site of a line with several is a branch.
  std::string lcov() const;
};

}  // namespace snakecheck
