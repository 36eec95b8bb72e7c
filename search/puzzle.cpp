#include "search/puzzle.h"

#include <algorithm>

namespace snakecheck::search {

Trial Puzzle::judge(Runner& runner, const Input& input, Mode mode) const {
  return compare(input, runner.run({input.text()}, mode));
}

Task Puzzle::task() const {
  return {[this] {
    const Input input = ordinary_cases().front();
    return Sample{input.text(),
                  [this, input](const RunResult& run) { return !compare(input, run).failed(); }};
  }};
}

Puzzle::Extent Puzzle::default_extent(const Runner& runner) const {
  constexpr double kSeconds = 60;  // So that a slow solution gets a verdict too.
  return {runner.effort().cases, kSeconds};
}

std::vector<Input> InputSpace::quick_cases() const {
  constexpr int kCases = 400;
  std::vector<Input> cases;
  for (int i = 0; i < kCases; ++i) cases.push_back(draw(0, i));
  std::ranges::stable_sort(cases, {}, [this](const Input& input) { return size_of(input); });
  return cases;
}

int Puzzle::loop_budget(const Input& input) const {
  return static_cast<int>(std::min<std::int64_t>(200'000 + 2000 * size_of(input), 50'000'000));
}

}  // namespace snakecheck::search
