// For tests only: solutions made by editing the right ones in testdata/.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "os/files.h"

namespace snakecheck {

using Edits = std::vector<std::pair<std::string, std::string>>;

// Each edit replaces the first place that has its text.
inline std::string solution(const std::string& name, const Edits& edits = {}) {
  std::string text = os::read_file(os::Path(SNAKECHECK_ROOT) / "subjects/testdata" / name);
  for (const auto& [from, to] : edits) {
    if (text.find(from) == std::string::npos) throw std::logic_error(name + " has no " + from);
    text.replace(text.find(from), from.size(), to);
  }
  return text;
}

}  // namespace snakecheck
