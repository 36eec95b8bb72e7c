#include "search/choices/chooser.h"

namespace snakecheck::search {

std::int64_t Chooser::uniform(std::int64_t least, std::int64_t most) {
  const std::uint64_t values =
      static_cast<std::uint64_t>(most) - static_cast<std::uint64_t>(least) + 1;
  const std::uint64_t offset = values == 0 ? random_.next() : random_.next() % values;
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(least) + offset);
}

std::int64_t Chooser::choose(const Draw& range) {
  constexpr std::int64_t kSurelySmall = 256;
  const std::int64_t place = draws_.count;
  if (place < std::ssize(steering_.given))
    return std::clamp(steering_.given[place], range.least, range.most);
  const Distribution& wanted = steering_.distribution;
  const bool keeps_to_role = random_.below(100) < wanted.strength_percent;
  const auto role = static_cast<int>(
      Random::mix(Random::mix(steering_.seed + static_cast<std::uint64_t>(range.least)) +
                  range.most) %
      100);
  if ((place < wanted.leading_small || role < wanted.small_percent) &&
      (place < kSurelySmall || keeps_to_role)) {
    const std::int64_t simplest = range.simplest();
    return uniform(
        simplest > range.least ? std::max(range.least, simplest - wanted.reach) : simplest,
        simplest < range.most ? simplest + std::min(range.most - simplest, wanted.reach)
                              : simplest);
  }
  if (keeps_to_role && role >= 100 - wanted.ends_percent) {
    return role % 4 == 0 || (role % 4 == 1 && random_.chance(50)) ? range.least : range.most;
  }
  if (keeps_to_role && place > 0 && role < wanted.small_percent + wanted.repeating_percent) {
    const std::int64_t earlier = recent_.at(random_.below(std::min(place, std::ssize(recent_))));
    if (range.least <= earlier && earlier <= range.most) return earlier;
  }
  return uniform(range.least, range.most);
}

std::int64_t Chooser::draw(std::int64_t least, std::int64_t most) {
  if (least >= most) return most;
  const std::int64_t value = choose({0, least, most});
  recent_.at(draws_.count % recent_.size()) = value;
  if (draws_.count++ < steering_.most_recorded) draws_.recorded.push_back({value, least, most});
  return value;
}

}  // namespace snakecheck::search
