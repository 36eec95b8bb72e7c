// For tests only.
#pragma once

#include <algorithm>
#include <ostream>
#include <string>

#include "core/outcome.h"
#include "core/text.h"

namespace snakecheck {

// `/` is a new line.
inline std::string lines(std::string text) {
  std::ranges::replace(text, '/', '\n');
  return text + "\n";
}

inline Case case_of(const std::string& text) { return read_strict_case(lines(text)); }

// GoogleTest finds it by this name.
inline void PrintTo(const Case& game, std::ostream* out) { *out << "\n" << write_case(game); }

inline constexpr const char* kFirstSample = "6/3/3 4/2 5/5 3/3/3 D/15 L/17 D";

}  // namespace snakecheck
