#include "search/choices/mutator.h"

#include <algorithm>
#include <cmath>

namespace snakecheck::search {
namespace {

std::int64_t within(const Draw& draw, long double value) {
  return static_cast<std::int64_t>(std::clamp<long double>(value, draw.least, draw.most));
}

std::int64_t another_value(const Draw& draw, const Values& all, Random& random) {
  const long double span = static_cast<long double>(draw.most) - draw.least + 1;
  const long double value = draw.value;
  switch (random.below(7)) {
    case 0:
      return random.chance(50) ? draw.least : draw.most;
    case 1:
      return within(draw, value + random.pick({-2, -1, -1, 1, 1, 2}));
    case 2:
      return within(draw, static_cast<long double>(draw.simplest()) + random.between(-8, 8));
    case 3:
      return random.pick(all);
    case 4:
      return within(draw, random.chance(50) ? value * 2 : value / 2);
    case 5:
      return within(draw, std::ldexp(1.0L, random.below(63)) + random.between(-1, 1));
    default:
      return within(draw,
                    draw.least + span * std::ldexp(static_cast<long double>(random.next()), -64));
  }
}

// An early draw, such as a size, decides more than a late one.
int some_place(std::size_t count, Random& random) {
  return random.chance(30) ? random.spread(0, static_cast<int>(count) - 1) : random.below(count);
}

}  // namespace

Values values_of(const std::vector<Draw>& draws) {
  Values values;
  values.reserve(draws.size());
  for (const Draw& draw : draws) values.push_back(draw.value);
  return values;
}

Values mutated(const std::vector<Draw>& draws, Random& random) {
  Values values = values_of(draws);
  const int place = some_place(draws.size(), random);
  const auto first = values.begin() + place;
  const auto last = first + random.spread(1, static_cast<int>(values.end() - first));
  const std::int64_t value = another_value(draws[place], values, random);
  switch (random.below(12)) {
    case 0:
      values.erase(first, last);
      break;
    case 1: {
      const Values copy(first, last);
      values.insert(first, copy.begin(), copy.end());
      break;
    }
    case 2:
      std::fill(first, last, value);
      break;
    case 3:
      std::sort(first, last);
      break;
    case 4:
      std::reverse(first, last);
      break;
    case 5:
      std::replace(values.begin(), values.end(), draws[place].value, value);
      break;
    default:
      *first = value;
  }
  return values;
}

Values steered_towards(const std::vector<Draw>& draws, const Probe& operands, Random& random) {
  // A constant is mostly on the right.
  const bool moves_left = random.chance(75);
  const std::int64_t seen = moves_left ? operands.left : operands.right;
  const std::int64_t wanted =
      (moves_left ? operands.right : operands.left) + random.pick({0, 0, 0, 0, 0, 0, 1, -1});

  // The operand may be a draw itself, or that counted from 1.
  std::vector<int> alike;
  for (int i = 0; i < std::ssize(draws); ++i) {
    if (std::abs(static_cast<std::int32_t>(draws[i].value) - seen) <= 1) alike.push_back(i);
  }
  const bool is_itself = !alike.empty() && random.chance(80);
  const int place = is_itself ? random.pick(alike) : random.below(draws.size());
  const Draw& draw = draws[place];
  const long double value = draw.value;

  Values values = values_of(draws);
  const int guess = is_itself ? 0 : random.below(6);
  if (draw.most == kLargestFraction && seen > 0) {
    const long double rounding = random.pick({0.5L, -0.5L});
    values[place] = within(draw, value * (wanted + rounding) / (seen + rounding));
  } else if (guess <= 1) {  // It is a term of a sum, or a remainder is taken of it.
    values[place] = within(draw, value + (wanted - seen));
  } else if (guess == 2) {  // It is subtracted.
    values[place] = within(draw, value - (wanted - seen));
  } else if (guess == 3) {
    values[place] = within(draw, draw.value ^ seen ^ wanted);
  } else if (seen != 0) {  // It is multiplied or divided.
    values[place] = within(draw, std::round(value * wanted / seen));
  }
  return values;
}

}  // namespace snakecheck::search
