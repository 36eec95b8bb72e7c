// The files that programs need in order to run, and that are no secret of the user's.
#pragma once

#include <string>
#include <vector>

#include "os/command.h"

namespace snakecheck::os {

// The machine's programs, libraries and their settings, and the harmless devices.
const Access& system_access();

// A program that find_program finds, with the toolchain around it, wherever that is installed:
// behind links and scripts, in a version manager, a virtual environment or a conda.
std::vector<Path> installation_of(const std::string& program);

// The absolute folders of a list such as LD_LIBRARY_PATH's, less any that holds the home folder,
// the current one, the cache or the temporary files.
std::vector<Path> library_folders_in(std::string_view list);

// The same for the list in an environment variable.
std::vector<Path> library_folders_of(const char* variable);

}  // namespace snakecheck::os
