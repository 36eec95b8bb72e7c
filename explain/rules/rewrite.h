// Makes the changes of a pattern that is written as a before and an after.
#pragma once

#include <string>

#include "explain/rules/lender.h"
#include "explain/rules/program.h"

namespace snakecheck::fix {

// Its texts are as in a .rules file.
struct Rewrite {
  std::string before;
  std::string content;  // A pattern that a match of `before` must hold, if any.
  std::string gap;      // Where `after` is added. If empty, it replaces the match.
  std::string after;
  bool copies = false;  // What is added is the match, with `after` in place of its content.
};

// Without a lender, an `after` that borrows gives nothing.
Changes rewritten(const Program& program, const Rewrite& rewrite, const Lender* lender = nullptr);

}  // namespace snakecheck::fix
