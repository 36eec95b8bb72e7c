// The parts of a program that patterns name, such as its conditions or its counters.
// docs/extending.md lists the kinds.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "explain/rules/program.h"

namespace snakecheck::fix {

Program::Parts parts_of(const Program& program);

// The texts that could fill a hole of this kind at the token `place`, the nearest first. Some kinds
// depend on the tokens that the pattern has matched.
std::vector<std::string> texts_of_kind(const Program& program, std::string_view kind, Range matched,
                                       int place);

// Such as `a[i] += 2`, or the `b = 2` of a declaration or a `for`.
struct Assignment {
  Range target;
  Range value;
};

std::vector<Assignment> assignments_of(const Program& program);

// Whether it might be a number, and depends on some variable.
bool is_computed(const code::Tokens& tokens, Range range);

// Whether a token is in the brackets that give the size of a declared array.
bool is_in_array_size(const Program& program, int place);

}  // namespace snakecheck::fix
