// What a rule may look at, and what it offers.
#pragma once

#include <map>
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
  using Parts = std::map<std::string, std::vector<Range>, std::less<>>;

  Program(const code::Outline& outline, const search::Constants& constants, Lessons lessons = {});

  bool is_python() const { return tokens.is_in({"python"}); }
  bool is_editable(int place) const;

  // One that runs, and has no blocks: an assignment or a call.
  bool is_simple(const Statement& statement) const;

  Edit replacing(Range range, std::string text) const;
  Edit replacing(int place, std::string text) const;

  // Throws std::out_of_range for a kind that parts.cpp does not know.
  const std::vector<Range>& parts_of_kind(std::string_view kind) const;

  Change swapping(Range one, Range other) const;

  // The blocks of a statement, in their order.
  std::vector<const code::Block*> blocks_of(const Statement& statement) const;

  const code::Outline& outline;
  const code::Tokens& tokens;
  const search::Constants& constants;
  Lessons lessons;
  code::Names names;
  std::vector<int> places;  // The tokens that an edit may touch.
  Parts parts;              // By their kinds, each in the order of the text.
};

}  // namespace snakecheck::fix
