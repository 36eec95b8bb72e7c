// Which lines and branches of a solution some cases run.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runner/source.h"
#include "search/effort.h"

namespace snakecheck {

struct Coverage {
  enum class Reach { none, part, whole };

  Source source;
  std::int64_t cases = 0;
  std::map<int, std::vector<std::int64_t>> hits{};  // Of the sites of each line that has any.
  // How often each decision went its two ways, by its line. Native code has none.
  std::multimap<int, std::array<std::int64_t, 2>> branches{};

  std::vector<int> lines(Reach reach) const;

  // The tracefile that genhtml and editors read.
  std::string lcov() const;
};

}  // namespace snakecheck
