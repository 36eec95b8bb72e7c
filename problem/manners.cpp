#include "problem/manners.h"

#include <limits>

namespace snakecheck::problem {
namespace {

constexpr std::int64_t kSmallestCases = 48;

// Up to here, few cases may be large, since one of those can cost as much as a thousand small ones.
constexpr std::int64_t kMostlySmallCases = 2000;

// A fraction is multiplied by a size that we never see, so that is guessed.
void set_reach(Manner& manner, std::int64_t reach, Random& random) {
  const std::int64_t size = random.pick({4, 10, 20, 100, 1000, 100'000});
  manner.reach = reach;
  manner.fraction_reach = kLargestFraction / size * std::min(reach + 1, size);
}

Manner with_roles(Random& random) {
  Manner manner;
  manner.small_percent = random.pick({0, 0, 25, 40});
  manner.repeating_percent = random.pick({0, 20, 30});
  manner.ends_percent = random.pick({0, 20, 30});
  if (random.chance(25)) {  // One role for all.
    manner = {};
    (random.chance(60) ? manner.ends_percent : manner.repeating_percent) = 100;
  }
  manner.strength_percent = random.pick({25, 60, 97});
  set_reach(manner, random.pick({1, 2, 3, 5, 8, 20, 100}), random);
  return manner;
}

}  // namespace

Manner all_small(std::int64_t reach, Random& random) {
  Manner manner{.leading_small = std::numeric_limits<int>::max(), .strength_percent = 80};
  set_reach(manner, reach, random);
  return manner;
}

Manner small_sizes(Random& random) {
  Manner manner = with_roles(random);
  manner.leading_small = random.pick({1, 2, 2, 3, 4});
  return manner;
}

Manner manner_for(std::int64_t index, Random& random) {
  if (index < kSmallestCases) {
    return index % 2 == 0 ? all_small(1 + index / 8, random) : small_sizes(random);
  }
  if (random.chance(index < kMostlySmallCases ? 10 : 45)) {
    return random.chance(55) ? Manner{} : with_roles(random);
  }
  if (random.chance(25)) return all_small(random.pick({1, 2, 3, 4, 6, 10, 30}), random);
  return small_sizes(random);
}

}  // namespace snakecheck::problem
