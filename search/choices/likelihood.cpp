#include "search/choices/likelihood.h"

#include <algorithm>
#include <map>
#include <set>

#include "search/tokens.h"

namespace snakecheck::search {
namespace {

// In a wider range, two of a few draws are equal less than once in a night of plain cases.
constexpr double kWideRange = 1e7;

// A fraction this near to 0 or 1 may stand for the far tail of some distribution.
constexpr std::int64_t kTail = kLargestFraction / 10'000;

std::vector<long double> numbers_of(std::string_view text) {
  std::vector<long double> numbers;
  std::size_t offset = 0;
  for (std::string_view token; !(token = next_token(text, offset)).empty();) {
    if (const std::optional<long double> number = real_number(token)) numbers.push_back(*number);
  }
  return numbers;
}

bool has_repeats(std::vector<long double> numbers) {
  std::ranges::sort(numbers);
  return std::ranges::adjacent_find(numbers) != numbers.end();
}

// The first of several lines mostly has the sizes, which may equal any other number.
std::string_view without_sizes(std::string_view text) {
  const std::size_t second_line = text.find('\n') + 1;
  return token_count(text.substr(second_line)) == 0 ? text : text.substr(second_line);
}

bool has_improbable_tie(const std::vector<Draw>& draws) {
  std::map<std::pair<std::int64_t, std::int64_t>, std::vector<long double>> by_range;
  for (const Draw& draw : draws) {
    by_range[{draw.least, draw.most}].push_back(static_cast<long double>(draw.value));
  }
  return std::ranges::any_of(by_range, [](const auto& entry) {
    const double width =
        static_cast<double>(entry.first.second) - static_cast<double>(entry.first.first);
    const auto count = static_cast<double>(entry.second.size());
    // By the birthday problem.
    return width > kWideRange && count * count / (2 * width) < 1e-4 && has_repeats(entry.second);
  });
}

bool reaches_a_tail(const std::vector<Draw>& draws) {
  return std::ranges::any_of(draws, [](const Draw& draw) {
    return draw.most == kLargestFraction && (draw.value < kTail || draw.value > draw.most - kTail);
  });
}

}  // namespace

const Likelihood::Habits& Likelihood::habits() const {
  std::call_once(learnt_, [this] {
    for (const Input& input : plain_cases_()) {
      std::vector<long double> numbers = numbers_of(input.text());
      for (const long double number : numbers) {
        habits_.least = std::min(habits_.least, static_cast<double>(number));
        habits_.most = std::max(habits_.most, static_cast<double>(number));
      }
      std::erase_if(numbers, [](long double number) { return std::abs(number) < kWideRange; });
      habits_.repeats_large_numbers |= has_repeats(numbers);
    }
  });
  return habits_;
}

bool Likelihood::is_likely(const GeneratedCase& input) const {
  const std::string& text = input.text();
  const bool has_draws = input.has_choices();
  const bool has_tie =
      has_draws ? has_improbable_tie(input.draws.recorded) && has_repeats(numbers_of(text))
                : has_repeats(numbers_of(without_sizes(text)));
  // Wide draws are also used for their remainders, and then a tie is common.
  if (has_tie && habits().most - habits().least > kWideRange && !habits().repeats_large_numbers) {
    return false;
  }
  if (!has_draws || !reaches_a_tail(input.draws.recorded)) return true;
  // Plain cases come near the ends of a range, but not near those of a tail.
  constexpr double kMargin = 1.1;
  return std::ranges::all_of(numbers_of(text), [&](long double number) {
    return number >= kMargin * habits().least && number <= kMargin * habits().most;
  });
}

}  // namespace snakecheck::search
