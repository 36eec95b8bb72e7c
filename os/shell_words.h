// Between argument vectors and commands as people type them. No shell is ever run.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace snakecheck::os {

using Arguments = std::vector<std::string>;

// Honours quotes and backslashes, and expands nothing. Throws InputError for an open quote, or for
// an unquoted operator such as `|`, which only a shell would understand.
Arguments split_command(std::string_view command);

// A command that a shell would split into exactly these arguments.
std::string join_command(const Arguments& arguments);

}  // namespace snakecheck::os
