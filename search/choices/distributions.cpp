#include "search/choices/distributions.h"

#include <limits>

namespace snakecheck::search {
namespace {

constexpr std::int64_t kSmallestCases = 48;

// Up to here, few cases may be large, since one of those can cost as much as a thousand small ones.
constexpr std::int64_t kMostlySmallCases = 2000;

// A fraction is multiplied by a size that we never see, so that is guessed.
void set_reach(Distribution& distribution, std::int64_t reach, Random& random) {
  const std::int64_t size = random.pick({4, 10, 20, 100, 1000, 100'000});
  distribution.reach = reach;
  distribution.fraction_reach = kLargestFraction / size * std::min(reach + 1, size);
}

Distribution with_roles(Random& random) {
  Distribution distribution;
  distribution.small_percent = random.pick({0, 0, 25, 40});
  distribution.repeating_percent = random.pick({0, 20, 30});
  distribution.ends_percent = random.pick({0, 20, 30});
  if (random.chance(25)) {  // One role for all.
    distribution = {};
    (random.chance(60) ? distribution.ends_percent : distribution.repeating_percent) = 100;
  }
  distribution.strength_percent = random.pick({25, 60, 97});
  set_reach(distribution, random.pick({1, 2, 3, 5, 8, 20, 100}), random);
  return distribution;
}

}  // namespace

Distribution all_small(std::int64_t reach, Random& random) {
  Distribution distribution{.leading_small = std::numeric_limits<int>::max(),
                            .strength_percent = 80};
  set_reach(distribution, reach, random);
  return distribution;
}

Distribution small_sizes(Random& random) {
  Distribution distribution = with_roles(random);
  distribution.leading_small = random.pick({1, 2, 2, 3, 4});
  return distribution;
}

Distribution distribution_for(std::int64_t index, Random& random) {
  if (index < kSmallestCases) {
    return index % 2 == 0 ? all_small(1 + index / 8, random) : small_sizes(random);
  }
  if (random.chance(index < kMostlySmallCases ? 10 : 45)) {
    return random.chance(55) ? Distribution{} : with_roles(random);
  }
  if (random.chance(25)) return all_small(random.pick({1, 2, 3, 4, 6, 10, 30}), random);
  return small_sizes(random);
}

}  // namespace snakecheck::search
