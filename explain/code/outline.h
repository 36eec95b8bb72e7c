// The statements of a program, and how they nest. That is all the grammar that edits need, and the
// same for every language with braces; Python differs only in how a block ends.
#pragma once

#include <vector>

#include "explain/code/tokens.h"

namespace snakecheck::code {

inline constexpr int kNone = -1;

struct Statement {
  // A definition is a function or a class. `other` is what must not be touched, such as an import.
  enum class Kind { simple, declaration, jump, branch, loop, definition, other };

  Kind kind;
  Range range;
  int block;
  bool has_blocks = false;
};

struct Block {
  int owner = kNone;     // The statement that it is a part of,
  int loop = kNone;      // the innermost loop around it within its function,
  int function = kNone;  // and the statement that defines that.
  bool runs = true;      // False for the members of a class, or the top of a compiled file.
  bool is_list = true;   // False for a body with neither braces nor a line of its own.
  Range range{};
  std::vector<int> statements{};
};

struct Condition {
  Range range;
  int statement;
};

// Where a loop that might never end can be made to tick.
struct Guard {
  int offset;
  int line;
};

struct Outline {
  explicit Outline(Tokens lexed);

  const Block& block_of(const Statement& statement) const { return blocks[statement.block]; }

  // The innermost one. Null if there is none.
  const Statement* statement_at(int token) const;

  // Makes all that lies in the range `other`, so that no edit touches or copies it.
  void leave_alone(Range range);

  Tokens tokens;
  std::vector<Statement> statements;  // In the order of their starts.
  std::vector<Block> blocks;
  std::vector<Condition> conditions;
  std::vector<Guard> guards;
  std::vector<int> innermost;  // For each token, its statement.
};

}  // namespace snakecheck::code
