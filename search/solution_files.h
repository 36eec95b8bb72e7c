// The solutions that some paths stand for.
#pragma once

#include <string>
#include <vector>

namespace snakecheck::search {

struct SolutionFiles {
  std::vector<std::string> files;
  int passed_over = 0;  // Files in the folders that are in no language of ours.
};

// A folder is searched to any depth, less what is hidden, node_modules and the copies of --fix.
// Throws InputError for one that holds no solution.
SolutionFiles solutions_among(const std::vector<std::string>& paths);

}  // namespace snakecheck::search
