// The rules of the .rules files, which docs/extending.md describes. No rule knows any file or
// fault.
#pragma once

#include <string>
#include <vector>

#include "explain/rules/rewrite.h"

namespace snakecheck::fix {

// By their names in Pygments.
using Languages = std::vector<std::string>;

// One way in which a rule makes changes: by a pattern, or else by a function.
struct Clause {
  int cost;
  Languages languages;
  Rewrite rewrite{};
  Changes (*function)(const Program&) = nullptr;
};

struct Example {
  Languages languages;
  std::string before;
  std::string after;
};

struct Rule {
  std::string name;
  std::vector<Clause> clauses{};
  std::vector<Example> examples{};
};

const std::vector<Rule>& rules();

}  // namespace snakecheck::fix
