#include "search/tokens.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>
#include <string>

namespace snakecheck::search {
namespace {

bool is_blank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

bool are_equal(std::string_view expected, std::string_view actual, const Leniency& leniency) {
  if (expected == actual) return true;
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  if (leniency.ignores_case && std::ranges::equal(expected, actual, {}, lower, lower)) return true;
  if (!leniency.absolute && !leniency.relative) return false;
  const auto is_integer = [](std::string_view token) {
    return token.find_first_of(".eE") == std::string_view::npos;
  };
  if (leniency.integers_are_exact && is_integer(expected) && is_integer(actual)) return false;
  const std::optional<long double> right = real_number(expected);
  const std::optional<long double> given = real_number(actual);
  if (!right || !given) return false;
  const long double allowed = std::max<long double>(
      leniency.absolute.value_or(0), leniency.relative.value_or(0) * std::abs(*right));
  // An error of exactly the tolerance is allowed, however the decimals were rounded.
  return std::abs(*right - *given) <= allowed * (1 + 1e-9L);
}

// Calls `differs` with the white space before each pair of tokens, up to the first time that it
// holds. The texts have equally many tokens.
template <class Predicate>
std::optional<TokenPair> first_gap(std::string_view expected, std::string_view actual,
                                   Predicate differs) {
  for (std::size_t in_expected = 0, in_actual = 0;;) {
    const std::size_t expected_start = in_expected;
    const std::size_t actual_start = in_actual;
    const std::size_t expected_size = next_token(expected, in_expected).size();
    const std::size_t actual_size = next_token(actual, in_actual).size();
    const TokenPair gaps{
        expected.substr(expected_start, in_expected - expected_size - expected_start),
        actual.substr(actual_start, in_actual - actual_size - actual_start)};
    const bool is_last = expected_size == 0;
    if (differs(gaps, is_last)) return gaps;
    if (is_last) return std::nullopt;
  }
}

// White space, less the blanks at the ends of lines.
std::string with_lines_trimmed(std::string_view gap) {
  const std::size_t last_break = gap.rfind('\n');
  if (last_break == std::string_view::npos) return std::string(gap);
  return std::string(std::ranges::count(gap, '\n'), '\n').append(gap.substr(last_break + 1));
}

bool differ_in_lines(const TokenPair& gaps, bool is_last) {
  return !is_last && with_lines_trimmed(gaps.expected) != with_lines_trimmed(gaps.actual);
}

bool differ_in_width(const TokenPair& gaps, bool is_last) {
  return !is_last && gaps.expected.size() != gaps.actual.size() &&
         with_lines_trimmed(gaps.expected).size() != with_lines_trimmed(gaps.actual).size();
}

bool is_indented_unevenly(std::string_view text) {
  std::optional<std::size_t> indentation;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::string_view line = text.substr(offset, text.find('\n', offset) - offset);
    offset += line.size() + 1;
    const std::size_t start = line.find_first_not_of(" \t\r");
    if (start == std::string_view::npos) continue;
    if (start != indentation.value_or(start)) return true;
    indentation = start;
  }
  return false;
}

std::optional<TokenPair> first_difference_of_layout(std::string_view expected,
                                                    std::string_view actual, Layout layout) {
  switch (layout) {
    case Layout::if_indented:
      return is_indented_unevenly(expected) ? first_gap(expected, actual, differ_in_lines)
                                            : std::nullopt;
    case Layout::baekjoon:
      return first_gap(expected, actual, differ_in_width);
    case Layout::exact:
      return first_gap(expected, actual,
                       [](const TokenPair& gaps, bool) { return gaps.expected != gaps.actual; });
    default:
      return std::nullopt;
  }
}

}  // namespace

std::optional<long double> real_number(std::string_view token) {
  if (token.empty() || token.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::string text(token);
  char* end = nullptr;
  const long double number = std::strtold(text.c_str(), &end);
  return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string_view next_token(std::string_view text, std::size_t& offset) {
  while (offset < text.size() && is_blank(text[offset])) ++offset;
  const std::size_t start = offset;
  while (offset < text.size() && !is_blank(text[offset])) ++offset;
  return text.substr(start, offset - start);
}

std::int64_t token_count(std::string_view text) {
  std::int64_t count = 0;
  for (std::size_t offset = 0; !next_token(text, offset).empty();) ++count;
  return count;
}

std::optional<TokenPair> first_difference(std::string_view expected, std::string_view actual,
                                          const Leniency& leniency) {
  if (expected == actual) return std::nullopt;
  std::size_t in_expected = 0;
  std::size_t in_actual = 0;
  while (true) {
    const TokenPair next{next_token(expected, in_expected), next_token(actual, in_actual)};
    if (!are_equal(next.expected, next.actual, leniency)) return next;
    if (next.expected.empty()) return first_difference_of_layout(expected, actual, leniency.layout);
  }
}

}  // namespace snakecheck::search
