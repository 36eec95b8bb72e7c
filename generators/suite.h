// A compact, varied set of cases that reaches every landmark: a problem setter's tests, and the
// opening of `check`.
#pragma once

#include <string>
#include <vector>

#include "core/case.h"

namespace snakecheck {

struct NamedCase {
  std::string name;  // Says what the case tests; fit for a file name.
  Case game;
};

// At most 60 cases, small boards first. The same on every run.
const std::vector<NamedCase>& suite();

}  // namespace snakecheck
