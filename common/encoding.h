// Text as editors save it.
#pragma once

#include <string>
#include <string_view>

namespace snakecheck {

// Drops a byte-order mark, turns UTF-16 into UTF-8, and ends every line with LF. Other bytes stay
// as they are.
std::string plain_text(std::string_view bytes);

}  // namespace snakecheck
