// The parts of a program's expressions that rules change.
#pragma once

#include <vector>

#include "explain/rules/program.h"

namespace snakecheck::fix {

// Terms that `and` or `or` join, or one alone. One in brackets is a junction of its own too.
struct Junction {
  Range whole;
  std::vector<Range> terms;
};

// Such as `a[i] += 2`, `++i`, or the `b = 2` of a declaration. A step has an empty value.
struct Assignment {
  Range whole;
  Range target;
  int sign;
  Range value;
};

// The indexes of one table, or the items of one call or tuple.
struct Arguments {
  int open;
  std::vector<Range> items;
  bool is_size;  // Of a new array or a range.
};

std::vector<Junction> junctions_of(const Program& program);
std::vector<Assignment> assignments_of(const Program& program);
std::vector<Arguments> arguments_of(const Program& program);

// What is assigned, returned, compared or passed, if it might be a number that varies.
std::vector<Range> values_of(const Program& program);

// The values that might say how far a loop counts, or how large a table is.
std::vector<Range> bounds_of(const Program& program);

// The conditions, and the statements without blocks, each less its semicolon and its type.
std::vector<Range> expressions_of(const Program& program);

// Whether it might be a number, and depends on some variable.
bool is_computed(const code::Tokens& tokens, Range range);

// The sides of `a < b` or `a <= b < c`. Any other term is its only side.
std::vector<Range> sides_of(const code::Tokens& tokens, Range term);

// Whether a token is in the brackets that give the size of a declared array.
bool is_in_array_size(const Program& program, int place);

}  // namespace snakecheck::fix
