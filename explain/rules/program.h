// What a rule may look at, and what it offers.
#pragma once

#include <string>
#include <vector>

#include "explain/code/names.h"
#include "explain/fix/edit.h"
#include "explain/rules/lessons.h"
#include "search/puzzle.h"

namespace snakecheck::fix {

using code::Range;
using code::Statement;
using Changes = std::vector<Change>;

struct Program {
  Program(const code::Outline& outline, const search::Constants& constants, Lessons lessons = {});

  bool is_python() const { return tokens.is_in({"python"}); }
  bool is_editable(int place) const;

  // One that runs, and has no blocks: an assignment or a call.
  bool is_simple(const Statement& statement) const;

  // A name, a literal or a bracket, with its members, indexes and calls.
  bool is_operand(Range range) const;

  // Its text, in brackets unless it is an operand.
  std::string bracketed(Range range) const;

  // The text of a value with 1 or -1 added. `n - 1` plus 1 is `n`.
  std::string plus(Range range, int step) const;

  Edit replacing(Range range, std::string text) const;
  Edit replacing(int place, std::string text) const;
  Change swapping(Range one, Range other) const;

  // The blocks of a statement, in their order.
  std::vector<const code::Block*> blocks_of(const Statement& statement) const;

  const code::Outline& outline;
  const code::Tokens& tokens;
  const search::Constants& constants;
  Lessons lessons;
  code::Names names;
  std::vector<int> places;  // The tokens that an edit may touch.
};

}  // namespace snakecheck::fix
