#include "os/walk.h"

#include <algorithm>

#include "os/errors.h"

namespace snakecheck::os {
namespace {

void walk_into(const Path& folder, const std::function<bool(const Path&)>& is_unwanted,
               std::vector<Path> above, Walk& found) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const Path real = fs::canonical(folder, ignored);
  // A link to a folder that holds this one would bring all of that again.
  const auto lies_in_it = [&](const Path& outer) { return lies_within(outer, real); };
  if (std::ranges::any_of(above, lies_in_it)) return;
  above.push_back(real);
  for (const Path& entry : readable_entries_of(folder)) {
    if (is_unwanted(entry)) continue;
    if (fs::is_regular_file(entry, ignored)) found.files.push_back(entry);
    if (!fs::exists(entry, ignored)) found.unreadable.push_back(entry);
    try {
      if (fs::is_directory(entry, ignored)) walk_into(entry, is_unwanted, above, found);
    } catch (const InputError&) {
      found.unreadable.push_back(entry);
    }
  }
}

}  // namespace

Walk walk(const Path& folder, const std::function<bool(const Path&)>& is_unwanted) {
  Walk found;
  walk_into(folder, is_unwanted, {}, found);
  return found;
}

Walk walk(const Path& folder) {
  return walk(folder, [](const Path&) { return false; });
}

}  // namespace snakecheck::os
