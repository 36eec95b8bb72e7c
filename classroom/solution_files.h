// The solutions that some paths stand for, and whose they are.
#pragma once

#include <string>
#include <vector>

#include "runner/neighbours.h"

namespace snakecheck::classroom {

// A top folder, or a file at the top. Of several paths, each is one.
struct Student {
  std::string name;
  os::Path place{};  // Their folder or the path that was given. Empty for a file at the top.
  std::vector<std::string> solutions{};
  std::vector<std::string> helpers{};     // Code that is part of a solution, and none itself.
  std::vector<std::string> not_run{};     // Code in a language that we do not build.
  std::vector<std::string> unreadable{};  // Closed folders, and links that lead nowhere.
};

struct SolutionFiles {
  std::vector<std::string> files;
  std::vector<Student> students{};
  std::vector<std::string> shared_helpers{};  // Those at the top, which are nobody's own.
  int passed_over = 0;  // Files in the folders that are in no language of ours.
  bool is_one_folder = false;
  std::vector<os::Path> shared{};  // What lies at the top of that folder and is no student's work.

  // What the solution in `file` may import or include.
  Neighbourhood neighbourhood_of(const std::string& file) const;
};

// A folder is searched to any depth, less what is hidden, what tools have made, and what matches
// one of the `excluded` patterns. Throws InputError for one that holds no solution.
SolutionFiles solutions_among(const std::vector<std::string>& paths,
                              const std::vector<std::string>& excluded = {});

}  // namespace snakecheck::classroom
