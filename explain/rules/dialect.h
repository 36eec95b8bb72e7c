// Patterns are written as in C++. This puts them into the language of a program.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace snakecheck::fix {

// A token or a hole of a pattern.
struct Word {
  std::string text;
  std::string blanks{};  // Before it.
};

using Words = std::vector<Word>;

Words words_of(std::string_view code);

// With the language's own operators and library calls. `lexer` is its name in Pygments.
std::string in_language(std::string code, std::string_view lexer);

// Python's lines and indents in place of semicolons and braces.
Words with_indents(const Words& code, const std::string& indent_step);

// How tightly an operator binds. Any other word is an operand, and binds tightest.
int precedence_of(std::string_view word);

// That of the loosest operator of an expression that is in no bracket.
int precedence_within(std::string_view expression);

}  // namespace snakecheck::fix
