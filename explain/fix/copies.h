// A statement again, with other operands from the program's own text.
#pragma once

#include <string>
#include <vector>

#include "explain/code/names.h"

namespace snakecheck::fix {

struct Copy {
  std::string text;
  std::vector<code::Range> uses;  // The tokens whose variables it needs.
  bool is_constant;               // Its operands are.
  bool is_reversed;               // It stores another value, or takes away what the original adds.
};

std::vector<Copy> copies_of(const code::Outline& outline, const code::Names& names,
                            const code::Statement& statement);

}  // namespace snakecheck::fix
