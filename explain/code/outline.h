// The statements of a program, how they nest, and its conditions and variables, as places among its
// tokens. It is made from the syntax that the language's folder supplies.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "runner/source.h"
#include "runner/syntax/syntax.h"
#include "runner/syntax/tokens.h"

namespace snakecheck::code {

inline constexpr int kNone = -1;

struct Statement {
  using Kind = Node::Kind;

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
  // Its language must have `variants`.
  explicit Outline(const Source& source);

  const Block& block_of(const Statement& statement) const { return blocks[statement.block]; }

  // The innermost one. Null if there is none.
  const Statement* statement_at(int token) const;

  // Makes all that lies in the range `other`, so that no edit touches or copies it.
  void leave_alone(Range range);

  Tokens tokens;
  std::vector<Statement> statements;  // In the order of their starts.
  std::vector<Block> blocks;
  std::vector<Condition> conditions;
  std::vector<Range> tests;  // Other expressions that are true or false.
  std::vector<Guard> guards;
  std::multimap<std::string, Range, std::less<>> scopes;  // Of the variables.
  std::vector<int> innermost;                             // For each token, its statement.
};

}  // namespace snakecheck::code
