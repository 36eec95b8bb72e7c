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
  const std::optional<long double> right = real_number(expected);
  const std::optional<long double> given = real_number(actual);
  if (!right || !given) return false;
  const long double allowed = std::max<long double>(
      leniency.absolute.value_or(0), leniency.relative.value_or(0) * std::abs(*right));
  // An error of exactly the tolerance is allowed, however the decimals were rounded.
  return std::abs(*right - *given) <= allowed * (1 + 1e-9L);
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
  std::size_t in_expected = 0;
  std::size_t in_actual = 0;
  while (true) {
    const TokenPair next{next_token(expected, in_expected), next_token(actual, in_actual)};
    if (!are_equal(next.expected, next.actual, leniency)) return next;
    if (next.expected.empty()) return std::nullopt;
  }
}

}  // namespace snakecheck::search
