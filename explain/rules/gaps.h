// Where a statement can go, and the edits that put it there or take it away.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "explain/rules/program.h"

namespace snakecheck::fix {

// Before a statement, or after it.
struct Gap {
  const Statement* neighbour;
  bool is_after;

  int token() const { return is_after ? neighbour->range.last : neighbour->range.first; }

  // The token that would follow the new statement.
  int next() const { return is_after ? token() + 1 : token(); }
};

// Before each statement that runs, and after the last of each block.
std::vector<Gap> gaps_of(const Program& program);

// Whether a statement can be inserted there as the text stands.
bool is_open(const Program& program, Gap gap);

// The gaps that a pattern names, such as "before its loop", as seen from a statement.
std::vector<Gap> gaps_named(const Program& program, std::string_view name, const Statement& from);

// As `insertion`, but a body without braces gets them. Nothing if the gap cannot take a statement.
std::optional<Edit> addition(const Program& program, Gap gap, const std::string& text);

// The lines of `text` after its first have no indent of their own.
Edit insertion(const Program& program, Gap gap, std::string text);

// What the program indents a block by.
std::string indent_step(const Program& program);

// A statement's text, fit for `insertion`.
std::string unindented(const Program& program, Range statements);

Edit removal(const Program& program, const Statement& statement);

// Takes the statement away, and puts it in the gap.
Change move_to(const Program& program, const Statement& statement, Gap gap);

}  // namespace snakecheck::fix
