// The player of a page.
#pragma once

#include <string>

namespace snakecheck::cli {

// A board with its controls, which plays an illustration's film, and the input beside it.
std::string player_html(const std::string& film, const std::string& input,
                        const std::string& answer);

}  // namespace snakecheck::cli
