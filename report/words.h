// Numbers, times and blocks of lines, as a report writes them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace snakecheck {

// "12,345".
std::string grouped(std::int64_t number);

// "1 case", "12,345 cases".
std::string counted(std::int64_t number, std::string_view noun);

// "4.2 s", "3 min 20 s", "8 h 0 min".
std::string duration_text(double seconds);

// Each line with `margin` before it, and a final newline.
std::string indented(std::string_view text, std::string_view margin = "  ");

}  // namespace snakecheck
