#include "report/words.h"

#include <algorithm>

#include <fmt/format.h>

#include "os/messages.h"

namespace snakecheck {

std::string grouped(std::int64_t number) {
  std::string digits = std::to_string(number);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

std::string counted(std::int64_t number, std::string_view noun) {
  // Korean has a counting word for each noun, and no plural.
  if (const std::string word = translated(noun); word != noun) return grouped(number) + word;
  return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string duration_text(double seconds) {
  const auto whole = static_cast<std::int64_t>(seconds);
  if (whole < 60) return fmt::format("{:.1f} s", seconds);
  if (whole < 3600) return fmt::format("{} min {} s", whole / 60, whole % 60);
  return fmt::format("{} h {} min", whole / 3600, whole / 60 % 60);
}

std::string indented(std::string_view text, std::string_view margin) {
  std::string all;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    all.append(margin).append(line).append("\n");
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
  return all;
}

}  // namespace snakecheck
