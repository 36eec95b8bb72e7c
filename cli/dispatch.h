#pragma once

namespace snakecheck::cli {

// The whole program. `name` is what it calls itself, and what its fuzz targets' names start with.
// `tests` is a folder that is the default of --tests for its own simulator.
int dispatch(const char* name, int count, char** words, const char* tests = "");

}  // namespace snakecheck::cli
