// The player of a page: a board with its controls. Its script is replay.js.
#pragma once

#include <string>

namespace snakecheck::snake {

// It plays a film, and has the input beside it.
std::string player_html(const std::string& film, const std::string& input,
                        const std::string& answer);

std::string player_script();

}  // namespace snakecheck::snake
