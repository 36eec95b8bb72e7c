#include "search/solution_files.h"

#include <algorithm>

#include "subjects/languages.h"

namespace snakecheck::search {

SolutionFiles solutions_among(const std::vector<std::string>& paths) {
  const auto is_foreign = [](const os::Path& step) {
    return step == "node_modules" || step.extension() == ".fixed";
  };
  SolutionFiles found;
  for (const std::string& path : paths) {
    if (!std::filesystem::is_directory(path)) {
      found.files.push_back(path);
      continue;
    }
    for (const os::Path& file : os::files_below(path)) {
      const os::Path below = file.lexically_relative(path);
      const bool is_solution =
          find_language(file) != nullptr && std::none_of(below.begin(), below.end(), is_foreign);
      is_solution ? found.files.push_back(file.lexically_normal()) : void(++found.passed_over);
    }
  }
  if (found.files.empty() && !paths.empty()) {
    throw InputError(paths.front() + " holds no file in a language that snakecheck knows");
  }
  return found;
}

}  // namespace snakecheck::search
