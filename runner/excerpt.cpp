#include "runner/excerpt.h"

#include <algorithm>

#include <fmt/format.h>

namespace snakecheck {

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::string abridged(std::string_view text, std::size_t half) {
  text = trimmed(text);
  if (text.size() <= 2 * half) return std::string(text);
  std::string_view start = text.substr(0, half);
  std::string_view end = text.substr(text.size() - half);
  start = start.substr(0, start.rfind('\n'));  // Whole lines, where there are any.
  end.remove_prefix(end.find('\n') + 1);
  return fmt::format("{}\n...\n{}", start, end);
}

std::string first_line(std::string_view text) {
  return std::string(text.substr(0, text.find('\n')));
}

}  // namespace snakecheck
