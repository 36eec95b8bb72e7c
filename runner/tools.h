// Runs the programs of a toolchain: compilers, parsers and the like.
#pragma once

#include <string>
#include <string_view>

#include "os/command.h"

namespace snakecheck {

// The command with the user's environment, which version managers need, less what changes a
// runtime. One that has an environment of its own gets only what finds programs and libraries.
os::Command as_tool(os::Command command);

// What a tool prints, such as a parser that is given somebody's code. It is confined, and may write
// in a scratch folder only. Throws InputError if it fails.
std::string run_tool(os::Command command, std::string_view input = "");

// What a compiler or interpreter says of itself, remembered for the life of this process. It reads
// nobody's code, and is not confined, since a version manager may need anything in the home folder.
// Throws likewise.
std::string ask_toolchain(const os::Arguments& arguments, const os::Path& folder = "");

}  // namespace snakecheck
