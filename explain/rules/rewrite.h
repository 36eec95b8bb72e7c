// Rules that are written as a before and an after.
#pragma once

#include <climits>
#include <string_view>
#include <vector>

#include "explain/rules/program.h"

namespace snakecheck::fix {

// `before` is tokens of one statement, with a space between any two. Among them:
//
//     $a        any small letter: an operand, with its members, indexes and calls
//     $A        any capital: an expression, up to the token that follows it here
//     $list     a variable that is indexed or asked for a member somewhere
//     $end      the end of the statement
//     {{ }}     around the part to replace, if that is not all
//
// A hole that comes twice has the same text both times. Each of `afters` may use the holes.
struct Rewrite {
  std::string_view languages;  // By Pygments' names, with spaces between. Empty for all.
  std::string_view before;
  std::vector<std::string_view> afters;
};

// Of the matches that start within `range`.
Changes rewritten(const Program& program, const std::vector<Rewrite>& rewrites,
                  Range range = {0, INT_MAX});

}  // namespace snakecheck::fix
