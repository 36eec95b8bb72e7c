#pragma once

namespace snakecheck::cli {

// The whole program. `name` is what it calls itself, and what its fuzz targets' names start with.
int dispatch(const char* name, int count, char** words);

}  // namespace snakecheck::cli
