#include "search/cases.h"

#include <algorithm>

namespace snakecheck::search {

std::vector<Input> Cases::quick_cases() const {
  constexpr int kCases = 400;
  std::vector<Input> cases;
  for (int i = 0; i < kCases; ++i) cases.push_back(draw(0, i));
  std::ranges::stable_sort(cases, {}, [this](const Input& input) { return size_of(input); });
  return cases;
}

}  // namespace snakecheck::search
