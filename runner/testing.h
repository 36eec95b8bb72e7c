// For tests only: solutions made by editing those in each language's testdata/.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "os/files.h"

namespace snakecheck {

using Edits = std::vector<std::pair<std::string, std::string>>;

// `name` is such as "right.py". Each edit replaces the first place that has its text.
inline std::string solution(const std::string& name, const Edits& edits = {}) {
  std::string text;
  for (const os::Path& folder : os::entries_of(SNAKECHECK_ROOT "/runner/languages")) {
    text += os::try_read_file(folder / "testdata" / name).value_or("");
  }
  if (text.empty()) throw std::logic_error("there is no " + name);
  for (const auto& [from, to] : edits) {
    if (text.find(from) == std::string::npos) throw std::logic_error(name + " has no " + from);
    text.replace(text.find(from), from.size(), to);
  }
  return text;
}

}  // namespace snakecheck
