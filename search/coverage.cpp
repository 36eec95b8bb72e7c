#include "search/coverage.h"

#include <algorithm>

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
  std::string rows;
  for (const auto& [line, counts] : hits)
    rows += fmt::format("DA:{},{}\n", line, std::ranges::max(counts));
  std::string edges;
  int number = 0;
  int taken = 0;
  for (const auto& [line, ways] : branches) {
    for (const int way : {0, 1}) {
      // A dash is lcov's count for a decision that was never reached.
      const std::string count = ways[0] + ways[1] == 0 ? "-" : std::to_string(ways[way]);
      edges += fmt::format("BRDA:{},{},{},{}\n", line, number, way, count);
      taken += ways[way] > 0 ? 1 : 0;
    }
    ++number;
  }
  return fmt::format("TN:\nSF:{}\n{}BRF:{}\nBRH:{}\n{}LF:{}\nLH:{}\nend_of_record\n",
                     std::filesystem::absolute(source.path).lexically_normal().string(), edges,
                     2 * branches.size(), taken, rows, hits.size(),
                     hits.size() - lines(Reach::none).size());
}

}  // namespace snakecheck
