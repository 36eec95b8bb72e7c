// Messages that a report shows, in the reader's language. po/ has the catalogue, and its test finds
// every string that is given to `tr` or `to_translate`.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include <fmt/format.h>

namespace snakecheck {

// Until it is called, before any thread starts, all messages are English.
void set_translator(std::function<std::string(const std::string&)> translator);

std::string translated(std::string_view message);

template <class... Values>
std::string tr(std::string_view format, const Values&... values) {
  return fmt::vformat(translated(format), fmt::make_format_args(values...));
}

// Marks a message that is translated where it is used.
constexpr const char* to_translate(const char* message) { return message; }

}  // namespace snakecheck
