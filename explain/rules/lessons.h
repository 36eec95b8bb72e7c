// What rules may learn from, besides the program's own text.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "explain/code/outline.h"

namespace snakecheck::fix {

struct Mismatch {
  std::string actual;
  std::string expected;
};

struct Model {
  code::Outline outline;  // Of the reference.
  // For its variables, those of the solution that take much the same values. The likeliest is
  // first.
  std::map<std::string, std::vector<std::string>, std::less<>> counterparts{};
};

struct Lessons {
  std::vector<Mismatch> outputs{};       // Of some failing runs.
  std::shared_ptr<const Model> model{};  // May be null.
};

}  // namespace snakecheck::fix
