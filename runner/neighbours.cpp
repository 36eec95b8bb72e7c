#include "runner/neighbours.h"

#include <algorithm>

#include "os/sandbox.h"
#include "runner/source.h"

namespace snakecheck {
namespace {

namespace fs = std::filesystem;

constexpr int kMostFoldersAbove = 2;

bool is_near(const os::Path& path, const os::Path& folder) {
  const os::Path way = path.lexically_relative(folder);
  const auto is_hidden = [](const os::Path& part) {
    return part != ".." && part.string().starts_with('.');
  };
  return std::count(way.begin(), way.end(), "..") <= kMostFoldersAbove &&
         std::none_of(way.begin(), way.end(), is_hidden);
}

}  // namespace

os::Path folder_of(const Source& source) {
  return fs::absolute(source.path).lexically_normal().parent_path();
}

bool may_use(const Source& source, const os::Path& path) {
  std::error_code error;
  const os::Path real = fs::canonical(path, error);
  if (error) return false;
  if (os::sandbox_policy() == os::SandboxPolicy::off) return true;
  // A link must not pass any other file off as code.
  if (real.extension() != path.extension()) return false;

  const Neighbourhood& neighbourhood = source.options.neighbourhood;
  const auto holds_it = [&](const os::Path& place) { return os::lies_within(real, place); };
  const auto overlaps_it = [&](const os::Path& place) {
    return holds_it(place) || os::lies_within(place, real);
  };
  if (std::ranges::any_of(neighbourhood.withheld, overlaps_it)) return false;
  if (!neighbourhood.own.empty()) return std::ranges::any_of(neighbourhood.own, holds_it);
  return is_near(real, fs::canonical(folder_of(source), error));
}

std::set<os::Path> imported_files(const Source& source, const FindImports& imports_of) {
  std::set<os::Path> found;
  std::vector<os::Path> named = imports_of(source.text, folder_of(source));
  while (!named.empty()) {
    const os::Path file = named.back().lexically_normal();
    named.pop_back();
    std::error_code ignored;
    if (found.contains(file) || !fs::is_regular_file(file, ignored) || !may_use(source, file)) {
      continue;
    }
    found.insert(file);
    for (os::Path& next : imports_of(os::try_read_file(file).value_or(""), file.parent_path())) {
      named.push_back(std::move(next));
    }
  }
  return found;
}

}  // namespace snakecheck
