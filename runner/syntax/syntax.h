// The one format in which each language's folder describes the syntax of a program to --fix.
//
// A parser that runs in the language's own toolchain prints a line for each node, in any order:
//
//     KIND BEGIN END [NAME]
//
// BEGIN and END count bytes of the UTF-8 text. A node belongs to the smallest one that holds it.
// The whole text is a `block` if it runs from the top, and otherwise `members`.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace snakecheck::code {

struct Node {
  enum class Kind : std::uint8_t {
    // Statements, each with its semicolon.
    simple,
    declaration,
    jump,    // return, break, continue or throw.
    branch,  // if, switch, try, or bare braces.
    loop,
    definition,  // Of a function or a class.
    other,       // No edit may touch it: an import, for example.

    // Blocks, each without its braces.
    block,    // A list of statements, to which another can be added.
    single,   // The body of a branch or a loop that has neither braces nor lines of its own.
    body,     // Of a function.
    members,  // Of a class.

    condition,  // That decides a branch or a loop.
    test,       // Any other expression that is true or false, and no part of a larger such one.
    round,      // From the start of a loop that might never end to where a call can be put that
                // then runs in each of its rounds.
    variable,   // The range is the scope of the variable NAME.
  };

  Kind kind;
  int begin;
  int end;
  std::string name{};

  bool is_statement() const { return kind <= Kind::other; }
  bool is_block() const { return kind >= Kind::block && kind <= Kind::members; }
};

using Syntax = std::vector<Node>;

// What a parser has printed.
Syntax read_syntax(const std::string& text);

}  // namespace snakecheck::code
