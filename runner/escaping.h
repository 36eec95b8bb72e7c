// Users' text stays text.
#pragma once

#include <string>
#include <string_view>

namespace snakecheck {

// Valid UTF-8 with no control characters but LF and tab; anything else is spelled out as \xNN.
// Everything printed goes through it, so that users' text cannot steer a terminal.
std::string printable(std::string_view text);

std::string html_text(std::string_view text);

}  // namespace snakecheck
