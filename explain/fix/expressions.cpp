#include "explain/fix/expressions.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "explain/rules/dialect.h"

namespace snakecheck::fix {
namespace {

constexpr std::size_t kMostOperators = 3;
constexpr std::size_t kMostFound = 12;

double value_of(const Expression& left, char sign, const Expression& right, std::size_t run) {
  const double one = left.values[run];
  const double other = right.values[run];
  if (sign == '+') return one + other;
  if (sign == '-') return one - other;
  if (sign == '*') return one * other;
  if (sign == '%') return left.is_whole && right.is_whole ? std::fmod(one, other) : NAN;
  return left.is_whole && right.is_whole ? std::trunc(one / other) : one / other;
}

// A wanted real number comes from an output, so it has been rounded.
bool is_among(double value, const std::vector<double>& wanted) {
  return std::ranges::any_of(wanted, [&](double one) { return std::abs(one - value) < 0.006; });
}

// Builds expressions bottom up. Of those that take the same values, only the first is built on.
class Enumeration {
 public:
  Enumeration(const std::vector<std::vector<double>>& wanted, const std::string& whole_division)
      : wanted_(wanted), whole_division_(whole_division) {}

  std::vector<std::string> run(const std::vector<Expression>& operands) {
    by_size_.resize(kMostOperators + 1);
    for (const Expression& operand : operands) add(operand, 0);
    for (std::size_t size = 1; size <= kMostOperators; ++size) {
      for (std::size_t of_left = 0; of_left < size; ++of_left) {
        for (const Expression& left : by_size_[of_left]) {
          if (found_.size() >= kMostFound) return found_;
          for (const Expression& right : by_size_[size - 1 - of_left]) combine(left, right, size);
        }
      }
    }
    return found_;
  }

 private:
  void combine(const Expression& left, const Expression& right, std::size_t size) {
    for (const char sign : {'+', '-', '*', '/', '%'}) {
      // Of `a + b` and `b + a`, the one with the longer operand first is enough.
      if ((sign == '+' || sign == '*') && left.text.size() < right.text.size()) continue;
      if (size == kMostOperators && !is_among(value_of(left, sign, right, 0), wanted_[0])) continue;
      Expression both{"", {}, left.is_whole && right.is_whole};
      for (std::size_t run = 0; run < wanted_.size(); ++run)
        both.values.push_back(value_of(left, sign, right, run));
      const auto is_finite = [](double value) { return std::isfinite(value); };
      if (!std::ranges::all_of(both.values, is_finite) ||
          (!is_wanted(both) && (size == kMostOperators || seen_.contains(both.values))))
        continue;
      const std::string word = sign == '/' && both.is_whole ? whole_division_ : std::string{sign};
      const auto bracketed = [&](const std::string& text, int least) {
        return precedence_within(text) < least ? "(" + text + ")" : text;
      };
      both.text = bracketed(left.text, precedence_of(word)) + " " + word + " " +
                  bracketed(right.text, precedence_of(word) + 1);
      add(both, size);
    }
  }

  bool is_wanted(const Expression& expression) const {
    return std::ranges::equal(expression.values, wanted_, is_among);
  }

  void add(const Expression& expression, std::size_t size) {
    if (is_wanted(expression) && found_.size() < kMostFound) found_.push_back(expression.text);
    if (seen_.insert(expression.values).second) by_size_[size].push_back(expression);
  }

  const std::vector<std::vector<double>>& wanted_;
  const std::string& whole_division_;
  std::vector<std::vector<Expression>> by_size_;  // By the number of their operators.
  std::set<std::vector<double>> seen_;
  std::vector<std::string> found_;
};

}  // namespace

std::vector<std::string> expressions_giving(const std::vector<std::vector<double>>& wanted,
                                            std::vector<Expression> operands,
                                            const std::string& whole_division) {
  for (const int constant : {1, 2}) {
    const std::vector<double> values(wanted.size(), constant);
    // A counter that has only just started would take its place.
    std::erase_if(operands, [&](const Expression& one) { return one.values == values; });
    operands.push_back({std::to_string(constant), values});
  }
  return Enumeration(wanted, whole_division).run(operands);
}

}  // namespace snakecheck::fix
