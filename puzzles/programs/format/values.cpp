#include "puzzles/programs/format/values.h"

#include <cmath>

#include <fmt/format.h>

namespace snakecheck::programs {
namespace {

// A long double holds every number of 64 bits exactly.
long double applied(const std::string& sign, long double a, long double b) {
  if (sign == "+") return a + b;
  if (sign == "-") return a - b;
  if (sign == "*") return a * b;
  if (sign == "/") return (a - std::fmod(a, b)) / b;
  if (sign == "%") return std::fmod(a, b);
  if (sign == "^") return std::round(std::pow(a, b));
  if (sign == "min") return std::min(a, b);
  if (sign == "max") return std::max(a, b);
  if (sign == "and") return a != 0 && b != 0 ? 1 : 0;
  if (sign == "or") return a != 0 || b != 0 ? 1 : 0;
  const bool holds = sign == "!=" ? a != b
                                  : (a < b && sign[0] == '<') || (a > b && sign[0] == '>') ||
                                        (a == b && sign.back() == '=');
  return holds ? 1 : 0;
}

}  // namespace

std::int64_t FormatValues::evaluate(const Expression& expression, const Item& item) const {
  const std::string& operation = expression.operation;
  if (operation.empty()) return expression.value;
  long double result = 0;
  if (expression.operands.empty()) {
    const Name& name = names_[expression.value];
    if (operation != "sum") return name.value;
    result = name.total - name.start;
  } else {
    const auto first = static_cast<long double>(evaluate(expression.operands.front(), item));
    result = operation == "abs" ? std::abs(first) : first;
    if (expression.operands.size() == 2) {
      result = applied(operation, first,
                       static_cast<long double>(evaluate(expression.operands.back(), item)));
    }
  }
  if (std::isnan(result) || std::abs(result) > INT64_MAX) {
    throw Misfit{item.place, "its arithmetic divides by 0, or needs over 63 bits"};
  }
  return static_cast<std::int64_t>(result);
}

bool FormatValues::hold(const std::vector<Expression>& conditions, const Item& item) const {
  return std::ranges::all_of(conditions,
                             [&](const Expression& one) { return evaluate(one, item) != 0; });
}

const Pattern& FormatValues::pattern_of(const Item& word) {
  std::string text;
  auto length = word.lengths.begin();
  for (const char c : word.text)
    text += c == kLengthMark ? std::to_string(evaluate(*length++, word)) : std::string(1, c);
  auto known = patterns_.find(&word);
  try {
    if (known == patterns_.end() || known->second.first != text) {
      known = patterns_.insert_or_assign(&word, std::pair(text, Pattern(text))).first;
    }
  } catch (const std::invalid_argument&) {
    throw Misfit{word.place, "no word has the lengths of " + text};
  }
  return known->second.second;
}

FormatValues::Totals FormatValues::totals_of(const Item& item) const {
  Totals totals;
  for (int name = item.first_name; name < item.end_name; ++name)
    totals.push_back(names_[name].total);
  return totals;
}

void FormatValues::restore(const Item& item, const Totals& totals) {
  for (int name = item.first_name; name < item.end_name; ++name)
    names_[name].total = totals[name - item.first_name];
}

void FormatValues::sum_since(const Item& item, const Totals& totals) {
  for (int name = item.first_name; name < item.end_name; ++name)
    names_[name].start = totals[name - item.first_name];
}

std::string numeral_of(std::int64_t value, int decimals) {
  if (decimals == 0) return fmt::format_int(value).str();
  std::string digits = fmt::format("{:0{}}", std::abs(value), decimals + 1);
  return (value < 0 ? "-" : "") + digits.insert(digits.size() - decimals, ".");
}

}  // namespace snakecheck::programs
