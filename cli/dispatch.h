#pragma once

#include <string>
#include <vector>

namespace snakecheck::cli {

struct Program;

// Runs the command that the words name, and returns the exit code.
int run_program(const Program& program, const std::vector<std::string>& words);

// The whole of snakecheck. `name` is what it calls itself, and what its fuzz targets' names start
// with. `tests` is a folder that is the default of --tests for its own simulator.
int dispatch(const char* name, int count, char** words, const char* tests = "");

}  // namespace snakecheck::cli
