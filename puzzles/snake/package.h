// The puzzle as a problem package of Kattis's legacy format, which DOMjudge reads too.
#pragma once

#include "os/files.h"

namespace snakecheck {

// Returns the number of tests. Throws InputError, having written nothing, if the folder holds
// another file by one of the package's names.
int write_kattis_package(const os::Path& folder);

}  // namespace snakecheck
