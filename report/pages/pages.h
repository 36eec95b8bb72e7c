// Self-contained HTML pages. Their style is in style.css.
#pragma once

#include <string>
#include <string_view>

#include "runner/escaping.h"
#include "search/puzzle.h"

namespace snakecheck {

// `body` is HTML, which may hold the puzzle's players. The title is text.
std::string page(std::string_view title, const std::string& body, const search::Puzzle& puzzle);

}  // namespace snakecheck
