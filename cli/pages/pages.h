// Self-contained HTML pages. Their style and script are in cli/pages/.
#pragma once

#include <string>
#include <string_view>

#include "core/case.h"

namespace snakecheck::cli {

std::string html_text(std::string_view text);

// `body` is HTML; the title is text.
std::string page(std::string_view title, const std::string& body);

// A board with its controls, which starts at `second`.
std::string replay_widget(const Case& game, int second);

std::string replay_page(const Case& game, std::string_view title, int second);

}  // namespace snakecheck::cli
