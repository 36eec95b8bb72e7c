#include "puzzles/programs/format/scanner.h"

#include <array>
#include <cmath>

#include <fmt/format.h>

namespace snakecheck::programs {

const RE2& name_pattern() {
  static const RE2 name(R"(([A-Za-z_]\w*))");
  return name;
}

std::size_t FormatScanner::place() {
  at_ = std::min(format_.text.find_first_not_of(" \t", at_), format_.text.size());
  return at_;
}

bool FormatScanner::take(std::string_view sign) {
  place();
  if (!rest().starts_with(sign)) return false;
  at_ += sign.size();
  return true;
}

bool FormatScanner::take_match(const RE2& pattern, std::string* text) {
  place();
  re2::StringPiece left(rest().data(), rest().size());
  std::string taken;
  if (!RE2::Consume(&left, pattern, &taken)) return false;
  at_ += taken.size();  // What the pattern has beyond its group only has to follow.
  if (text != nullptr) *text = taken;
  return true;
}

void FormatScanner::expect(std::string_view sign) {
  if (!take(sign)) fail(fmt::format("`{}` is missing here", sign));
}

void FormatScanner::hide(int first, int end) {
  is_hidden_.resize(std::max<std::size_t>(is_hidden_.size(), end));
  std::fill(is_hidden_.begin() + first, is_hidden_.begin() + end, true);
}

int FormatScanner::index_of(const std::string& name, std::size_t place) const {
  for (std::size_t i = format_.names.size(); i-- > 0;) {
    const bool is_hidden = i < is_hidden_.size() && is_hidden_[i];
    if (format_.names[i].text == name && !is_hidden) return static_cast<int>(i);
  }
  throw FormatMistake{place, fmt::format("{} is not an earlier name", name)};
}

std::optional<Expression> FormatScanner::try_arithmetic() {
  const std::size_t start = at_;
  try {
    return arithmetic();
  } catch (const FormatMistake&) {
    at_ = start;
    return std::nullopt;
  }
}

Expression FormatScanner::binary(int level, int depth) {
  static const std::array<RE2, 6> signs{RE2(R"((or\b|\|\|))"),    RE2(R"((and\b|&&))"),
                                        RE2("(<=|>=|==|!=|<|>)"), RE2("([-+])"),
                                        RE2("([*/%])"),           RE2(R"((\^))")};
  if (level == std::ssize(signs)) return atom(depth);
  Expression left = binary(level + 1, depth);
  std::size_t start = at_;
  for (std::string sign; take_match(signs.at(level), &sign); start = at_) {
    const std::size_t after_sign = at_;
    const bool may_be_group = sign == "*" && depth == 0 && take("(");
    at_ = after_sign;
    if (sign == "||" || sign == "&&") sign = sign == "||" ? "or" : "and";
    Expression right;
    try {
      right = binary(level + 1, depth);
    } catch (const FormatMistake&) {
      if (!may_be_group) throw;
      break;
    }
    const bool is_chain = level == kSums - 1 && left.operands.size() == 2 &&
                          RE2::FullMatch(left.operation, signs.at(level));
    if (is_chain) fail("comparisons cannot be chained: join them with `and`");
    Expression joined{sign};
    joined.operands.push_back(std::move(left));
    joined.operands.push_back(std::move(right));
    left = std::move(joined);
  }
  at_ = start;
  return left;
}

Expression FormatScanner::number(const std::string& digits) {
  const long double value = std::strtold(digits.c_str(), nullptr);
  if (value > INT64_MAX)
    fail("the number has over 63 bits. A pattern such as [1-9][0-9]{0,99} can stand for it");
  if (value != std::floor(value))
    fail("a whole number is needed here. A real one is written as 0.00..9.99");
  return {.value = static_cast<std::int64_t>(value)};
}

Expression FormatScanner::call(const std::string& function, int depth) {
  Expression called{function};
  if (function == "sum" || function == "len") {
    const std::size_t start = place();
    std::string name;
    if (!take_match(name_pattern(), &name)) fail("a name is missing here");
    called.value = index_of(name, start);
    if (function == "len" && !format_.names[called.value].is_word)
      throw FormatMistake{start, name + " is no word"};
  } else if (function == "min" || function == "max" || function == "abs") {
    called.operands.push_back(binary(kSums, depth + 1));
    if (function != "abs") {
      expect(",");
      called.operands.push_back(binary(kSums, depth + 1));
    }
  } else {
    fail(function + " is no function. There are min, max, abs, sum and len");
  }
  expect(")");
  return called;
}

Expression FormatScanner::atom(int depth) {
  static const RE2 digits(R"((\d+(?:\.\d+)?(?:e\d{1,2})?))");
  if (depth > kDeepestFormat) fail(fmt::format("it is nested more than {} deep", kDeepestFormat));
  const std::size_t start = place();
  std::string word;
  if (take("-")) return {"-", 0, {Expression{}, binary(kSums + 2, depth + 1)}};
  if (take_match(digits, &word)) return number(word);
  if (take("(")) {
    Expression inner{"()", 0, {binary(0, depth + 1)}};
    expect(")");
    return inner;
  }
  if (!take_match(name_pattern(), &word)) fail("a number or a name is missing here");
  if (rest().starts_with('(') && take("(")) return call(word, depth);
  const int index = index_of(word, start);
  if (!format_.names[index].is_integer) throw FormatMistake{start, word + " is no whole number"};
  return {"name", index};
}

}  // namespace snakecheck::programs
