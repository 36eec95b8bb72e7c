// Finds the places where a program has a pattern. docs/extending.md describes the holes.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "explain/rules/dialect.h"
#include "explain/rules/program.h"

namespace snakecheck::fix {

struct Match {
  std::vector<Range> words;  // The tokens for each word of the pattern.
  std::map<std::string, Range, std::less<>> holes;

  Range whole() const { return {words.front().first, words.back().last}; }
};

// Those that start within the range.
std::vector<Match> matches_of(const Program& program, const Words& pattern,
                              Range range = {0, INT_MAX});

// The kind of `$term2` is "term".
std::string_view kind_of_hole(std::string_view hole);

// The choices of `${+ -}` are "+" and "-". Any other word has none.
std::vector<std::string> choices_of_hole(std::string_view hole);

}  // namespace snakecheck::fix
