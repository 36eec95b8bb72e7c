// Inputs and answers as words between white space.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace snakecheck::search {

// The next token at or after `offset`, which moves past it. Empty at the end of the text.
std::string_view next_token(std::string_view text, std::size_t& offset);

std::int64_t token_count(std::string_view text);

std::optional<long double> real_number(std::string_view token);

// What white space counts for.
enum class Layout : std::uint8_t {
  ignored,
  if_indented,  // Where the answer's lines are indented differently, as in a picture, lines must be
                // equal.
  baekjoon,     // A line may end in blanks, or a blank may stand for a line break. Nothing else may
                // differ.
  exact,
};

// How far an output may differ from the answer and still count as equal.
struct Leniency {
  std::optional<double> absolute{};
  std::optional<double> relative{};
  bool ignores_case = false;
  bool integers_are_exact = false;  // Whatever the tolerance, where both tokens are integers.
  Layout layout = Layout::ignored;
};

// Both are parts of the compared texts: tokens, or white space. One is empty if its text has ended.
struct TokenPair {
  std::string_view expected;
  std::string_view actual;
};

std::optional<TokenPair> first_difference(std::string_view expected, std::string_view actual,
                                          const Leniency& leniency = {});

}  // namespace snakecheck::search
