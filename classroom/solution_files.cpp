#include "classroom/solution_files.h"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <map>

#include <re2/re2.h>

#include "classroom/helper_files.h"
#include "os/walk.h"
#include "runner/languages.h"

namespace snakecheck::classroom {
namespace {

namespace fs = std::filesystem;

bool is_made_by_a_tool(const os::Path& entry) {
  static const RE2 names(
      R"(node_modules|site-packages|__pycache__|__MACOSX|CMakeFiles|.*\.fixed|)"
      R"(__init__\.py|(module|package)-info\.java|.*\.d\.ts|.*\.config\.[cm]?[jt]s)",
      RE2::Latin1);
  std::error_code ignored;
  return RE2::FullMatch(entry.filename().string(), names) ||
         fs::exists(entry / "pyvenv.cfg", ignored) || fs::exists(entry / "conda-meta", ignored);
}

bool is_other_code(const os::Path& file) {
  static const RE2 extensions(
      R"((?i)\.(swift|ipynb|rb|php|scala|dart|lua|pl|hs|r|m|jl|ml|fs|pas|zip|7z|tar|gz|rar))",
      RE2::Latin1);
  return RE2::FullMatch(file.extension().string(), extensions);
}

// The last part of a path, or all of it if another ends alike.
std::string name_among(const std::vector<std::string>& paths, const std::string& path) {
  const auto plain = [](const os::Path& one) {
    return (one / "").lexically_normal().parent_path();
  };
  const auto last_part = [&](const std::string& one) {
    return fs::is_directory(one) ? plain(one).filename() : plain(one).stem();
  };
  if (std::ranges::count(paths, last_part(path), last_part) == 1) return last_part(path);
  std::string whole = plain(path).relative_path();
  std::ranges::replace(whole, '/', '_');
  return whole;
}

os::Path real_path(const os::Path& path) {
  std::error_code ignored;
  return fs::weakly_canonical(fs::absolute(path), ignored);
}

class Sorter {
 public:
  explicit Sorter(const std::vector<std::string>& excluded) : excluded_(excluded) {}

  // Its top folders and files are the students.
  void add_class(const os::Path& folder) {
    const auto owner_of = [&](const os::Path& entry) {
      const os::Path top = *entry.lexically_relative(folder).begin();
      std::error_code ignored;
      return fs::is_regular_file(folder / top, ignored) ? top.stem() : top;
    };
    for (const os::Path& entry : os::readable_entries_of(folder)) {
      std::error_code ignored;
      if (fs::is_directory(entry, ignored) && !is_unwanted(folder, entry))
        student(entry.filename()).place = entry;
    }
    add_files(folder, owner_of, false);
    found_.is_one_folder = true;
    for (const os::Path& entry : os::entries_of(folder)) {
      const auto owner = students_.find(owner_of(entry));
      const bool is_somebodys = owner != students_.end() && (!owner->second.solutions.empty() ||
                                                             !owner->second.not_run.empty());
      if (!is_somebodys && !fs::is_symlink(entry) && !is_unwanted(folder, entry)) {
        found_.shared.push_back(entry);
      }
    }
  }

  void add_student(const os::Path& path, const std::string& name) {
    Student& own = student(name);
    own.place = path;
    if (fs::is_directory(path))
      return add_files(
          path, [&](const os::Path&) { return name; }, true);
    own.solutions.push_back(path);
    found_.files.push_back(path);
  }

  SolutionFiles result() {
    for (auto& entry : students_) found_.students.push_back(std::move(entry.second));
    return std::move(found_);
  }

 private:
  Student& student(const std::string& name) {
    return students_.emplace(name, Student{name}).first->second;
  }

  // A pattern may match a path below the folder, the whole path, or a name alone.
  bool is_unwanted(const os::Path& folder, const os::Path& entry) const {
    const auto matches = [&](const std::string& pattern) {
      return std::ranges::any_of(
          std::array{entry.lexically_relative(folder), entry.lexically_normal(), entry.filename()},
          [&](const os::Path& name) { return fnmatch(pattern.c_str(), name.c_str(), 0) == 0; });
    };
    return is_made_by_a_tool(entry) || std::ranges::any_of(excluded_, matches);
  }

  void add_files(const os::Path& folder,
                 const std::function<std::string(const os::Path&)>& owner_of, bool has_one_author) {
    os::Walk walk =
        os::walk(folder, [&](const os::Path& entry) { return is_unwanted(folder, entry); });
    // A report quotes a solution's lines, so a student's link must not lead to another's file.
    std::erase_if(walk.files, [&](const os::Path& file) {
      const auto owner = students_.find(owner_of(file));
      const bool leads_out = owner != students_.end() && !owner->second.place.empty() &&
                             find_language(file) != nullptr &&
                             !os::lies_within(real_path(file), real_path(owner->second.place));
      if (leads_out) walk.unreadable.push_back(file);
      return leads_out;
    });
    for (const os::Path& entry : walk.unreadable)
      student(owner_of(entry)).unreadable.push_back(entry.lexically_normal());
    // The files at the top may import each other, and so may those of one folder below it.
    std::map<std::string, std::vector<os::Path>> groups;
    for (const os::Path& file : walk.files) {
      if (find_language(file) != nullptr) {
        groups[has_one_author || file.lexically_relative(folder).has_parent_path() ? owner_of(file)
                                                                                   : ""]
            .push_back(file);
        continue;
      }
      ++found_.passed_over;
      if (is_other_code(file)) student(owner_of(file)).not_run.push_back(file.lexically_normal());
    }
    std::set<os::Path> helpers;
    for (const auto& [owner, files] : groups) helpers.merge(helpers_among(files, !owner.empty()));
    for (const os::Path& file : walk.files) {
      if (find_language(file) == nullptr) continue;
      if (!helpers.contains(file)) {
        student(owner_of(file)).solutions.push_back(file.lexically_normal());
        found_.files.push_back(file.lexically_normal());
      } else if (students_.contains(owner_of(file))) {
        student(owner_of(file)).helpers.push_back(file.lexically_normal());
      } else {
        found_.shared_helpers.push_back(file.lexically_normal());
      }
    }
  }

  const std::vector<std::string>& excluded_;
  std::map<std::string, Student> students_;
  SolutionFiles found_;
};

}  // namespace

Neighbourhood SolutionFiles::neighbourhood_of(const std::string& file) const {
  Neighbourhood neighbourhood;
  for (const os::Path& path : shared) neighbourhood.own.push_back(real_path(path));
  for (const Student& student : students) {
    const os::Path place = real_path(student.place.empty() ? os::Path(file) : student.place);
    if (std::ranges::count(student.solutions, file) != 0) {
      if (is_one_folder || fs::is_directory(place)) neighbourhood.own.push_back(place);
    } else if (!is_one_folder) {
      // Of a file that was named, the modules lie beside it.
      const os::Path folder = fs::is_directory(place) ? place : place.parent_path();
      neighbourhood.withheld.push_back(os::lies_within(real_path(file), folder) ? place : folder);
    }
  }
  return neighbourhood;
}

SolutionFiles solutions_among(const std::vector<std::string>& paths,
                              const std::vector<std::string>& excluded) {
  Sorter sorter(excluded);
  if (paths.size() == 1 && fs::is_directory(paths.front())) {
    sorter.add_class(paths.front());
  } else {
    for (const std::string& path : paths) sorter.add_student(path, name_among(paths, path));
  }
  SolutionFiles found = sorter.result();
  if (found.files.empty() && !paths.empty()) {
    throw InputError(paths.front() + " holds no file in a language that snakecheck knows");
  }
  return found;
}

}  // namespace snakecheck::classroom
