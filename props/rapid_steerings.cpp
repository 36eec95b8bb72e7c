#include "props/rapid_steerings.h"

#include "problem/distributions.h"
#include "props/checking.h"

namespace snakecheck {

std::vector<Steering> draw_steerings(std::uint64_t seed, int count) {
  constexpr int kMostGiven = 6;
  std::vector<Steering> steerings;
  const auto any_below = [](int end) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, end));
  };
  const std::string failure = failure_of(seed, count, false, [&] {
    Steering& steering = steerings.emplace_back(Steering{.seed = any_below(2'000'000'000)});
    Random random(steering.seed);
    steering.distribution = problem::distribution_for(*rc::gen::inRange(0, 4000), random);
    for (int given = any_below(kMostGiven); given > 0; --given) {
      steering.given.push_back(*rc::gen::inRange(0, 24));
    }
    return true;
  });
  if (!failure.empty()) throw std::runtime_error("RapidCheck: " + failure);
  return steerings;
}

}  // namespace snakecheck
