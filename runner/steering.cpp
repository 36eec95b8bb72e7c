#include "runner/steering.h"

#include <array>
#include <cstring>

namespace snakecheck {
namespace {

constexpr std::int64_t kReplyMark = -1;  // No seed is negative.

}  // namespace

std::string request_for(const Steering& steering) {
  const Distribution& distribution = steering.distribution;
  std::vector<std::int64_t> numbers{steering.seed,
                                    steering.most_draws,
                                    steering.most_recorded,
                                    distribution.leading_small,
                                    distribution.reach,
                                    distribution.fraction_reach,
                                    distribution.small_percent,
                                    distribution.repeating_percent,
                                    distribution.ends_percent,
                                    distribution.strength_percent};
  numbers.insert(numbers.end(), steering.given.begin(), steering.given.end());
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof numbers[0]};
}

std::optional<Draws> draws_in(std::string_view reply) {
  std::array<std::int64_t, 2> head{};
  if (reply.size() < sizeof head) return std::nullopt;
  std::memcpy(head.data(), reply.data(), sizeof head);
  if (head[0] != kReplyMark) return std::nullopt;
  reply.remove_prefix(sizeof head);
  Draws draws{std::vector<Draw>(reply.size() / sizeof(Draw)), head[1]};
  if (!draws.recorded.empty()) {
    std::memcpy(draws.recorded.data(), reply.data(), draws.recorded.size() * sizeof(Draw));
  }
  return draws;
}

}  // namespace snakecheck
