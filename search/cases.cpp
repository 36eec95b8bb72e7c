#include "search/cases.h"

#include <algorithm>

namespace snakecheck::search {

void add_reach(const Reach& one, std::vector<Reach>& all) {
  const auto known = std::ranges::find(all, one.name, &Reach::name);
  if (known == all.end()) return all.push_back(one);
  *known = {one.name, std::min(known->low, one.low), std::max(known->high, one.high),
            std::min(known->least, one.least), std::max(known->most, one.most)};
}

std::vector<Input> Cases::quick_cases() const {
  constexpr int kCases = 400;
  std::vector<Input> cases;
  for (int i = 0; i < kCases; ++i) cases.push_back(draw(0, i));
  std::ranges::stable_sort(cases, {}, [this](const Input& input) { return size_of(input); });
  return cases;
}

}  // namespace snakecheck::search
