// A program's output, cut to what a report can show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace snakecheck {

inline constexpr std::string_view kBlanks = " \t\r\n\f\v";

std::string_view trimmed(std::string_view text);

inline std::string without_final_blanks(const std::string& text) {
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

// The start and the end of a long text, where a stack trace's cause and a last answer stand. Each
// is at most `half` bytes long.
std::string abridged(std::string_view text, std::size_t half = 150);

std::string first_line(std::string_view text);

}  // namespace snakecheck
