// Shows where two outputs first differ, with a few lines around that place.
#pragma once

#include <string>

#include "search/puzzle.h"

namespace snakecheck {

// Only what is near the token, and a line that says how much was left out.
search::Marked near_the_mark(const search::Marked& whole);

// With carets below the token.
std::string marked_text(const search::Marked& whole);

// The start and the end of a text that is too long for a terminal or a page.
std::string shown_in_part(const std::string& text);

}  // namespace snakecheck
