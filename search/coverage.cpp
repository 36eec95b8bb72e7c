#include "search/coverage.h"

#include <algorithm>
#include <mutex>

#include <fmt/format.h>

namespace snakecheck {

std::vector<int> Coverage::lines(Reach reach) const {
  std::vector<int> found;
  for (const auto& [line, counts] : hits) {
    const auto [least, most] = std::ranges::minmax(counts);
    if (reach == (most == 0 ? Reach::none : (least == 0 ? Reach::part : Reach::whole)))
      found.push_back(line);
  }
  return found;
}

std::string Coverage::lcov() const {
  std::string branches;
  std::string rows;
  int all = 0;
  int taken = 0;
  for (const auto& [line, counts] : hits) {
    rows += fmt::format("DA:{},{}\n", line, std::ranges::max(counts));
    for (std::size_t i = 0; i < counts.size() && counts.size() > 1; ++i, ++all) {
      branches += fmt::format("BRDA:{},0,{},{}\n", line, i, counts[i]);
      taken += counts[i] > 0 ? 1 : 0;
    }
  }
  return fmt::format("TN:\nSF:{}\n{}BRF:{}\nBRH:{}\n{}LF:{}\nLH:{}\nend_of_record\n",
                     std::filesystem::absolute(source.path).lexically_normal().string(), branches,
                     all, taken, rows, hits.size(), hits.size() - lines(Reach::none).size());
}

}  // namespace snakecheck
