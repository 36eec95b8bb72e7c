// Runs JavaScript on Node.
#pragma once

#include <string>

#include "runner/build.h"

namespace snakecheck {

// Node says whether the text is a script or an ES module. Throws BuildError if it is neither.
Executable node_executable(const std::string& tool, const std::string& text, bool surely_module,
                           bool steered);

}  // namespace snakecheck
