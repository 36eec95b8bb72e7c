// Tells the parts of a solution from solutions.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "os/files.h"

namespace snakecheck::classroom {

// A helper is a script that another imports, a file of unit tests, or a file of a compiled language
// with no `main`. Among the files of several authors, the last two kinds may be somebody's broken
// solution, so they count only if another file names them. At least one file is no helper.
std::set<os::Path> helpers_among(const std::vector<os::Path>& files, bool have_one_author);

// It changes with any file nearby that this one imports or includes, directly or not.
std::string digest_of_files_used_by(const os::Path& file);

}  // namespace snakecheck::classroom
