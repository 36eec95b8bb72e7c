// The files below a folder that a user has named.
#pragma once

#include <functional>
#include <vector>

#include "os/files.h"

namespace snakecheck::os {

struct Walk {
  std::vector<Path> files;
  std::vector<Path> unreadable;  // Folders that cannot be opened, and links that lead nowhere.
};

// It follows links, but not round in a circle. It leaves out what is hidden, and what
// `is_unwanted`. Throws InputError if the folder itself cannot be read.
Walk walk(const Path& folder, const std::function<bool(const Path&)>& is_unwanted);
Walk walk(const Path& folder);

}  // namespace snakecheck::os
