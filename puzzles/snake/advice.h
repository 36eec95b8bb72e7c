// For each planted fault, two sentences: why it is wrong, and what to do instead.
#pragma once

#include <string_view>

namespace snakecheck::snake {

// In English, for `translated`. Empty for a name that has none.
std::string_view advice_on(std::string_view fault);

}  // namespace snakecheck::snake
