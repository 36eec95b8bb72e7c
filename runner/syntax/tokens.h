// A program's text as tokens, with its brackets paired. Pygments does the lexing.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace snakecheck::code {

struct Token {
  enum class Kind {
    name,
    keyword,
    number,
    text,
    sign,
    macro
  };  // A macro is a number in a #define.

  Kind kind;
  int begin;  // In bytes.
  int end;
  int partner = -1;  // Of a bracket.
};

// Tokens `first` to `last`, both included.
struct Range {
  int first;
  int last;

  bool holds(int token) const { return first <= token && token <= last; }
  friend bool operator==(Range, Range) = default;
};

using Words = std::initializer_list<std::string_view>;

// A place outside the tokens reads as an empty sign.
class Tokens {
 public:
  // Throws InputError if pygmentize is missing, or a bracket has no partner. Type arguments, such
  // as <int, int>, become keywords.
  Tokens(std::string text, std::string_view lexer);

  const std::string& text() const { return text_; }
  std::string_view lexer() const { return lexer_; }
  bool is_in(Words lexers) const;
  int size() const { return static_cast<int>(tokens_.size()); }
  const std::vector<Token>& macros() const { return macros_; }

  const Token& operator[](int place) const;
  std::string_view word(int place) const;
  std::string text(Range range) const;
  bool is(int place, Words words) const;
  bool is(int place, Token::Kind kind) const { return (*this)[place].kind == kind; }
  bool are_equal(Range one, Range other) const;
  // Whether it leads from an object or a namespace to a member. Java's arrow does not.
  bool selects_member(int place) const;
  bool opens(int place) const { return (*this)[place].partner > place; }

  // The next token that is not inside the bracket that `place` may open.
  int after(int place) const { return opens(place) ? (*this)[place].partner + 1 : place + 1; }

  // The first of `words` in the range that is in no bracket, or else the place after the range.
  int find(Range range, Words words) const;

  // The parts between such words.
  std::vector<Range> split(Range range, Words words) const;

  // The tokens that lie between two offsets in bytes.
  Range between(int begin, int end) const;

  int line_at(int offset) const;
  int start_of_line(int offset) const;
  bool starts_line(int place) const;

  // The blanks at the start of a token's line.
  std::string indent_of(int place) const;

 private:
  bool pair_brackets();
  void mark_type_arguments();

  std::string text_;
  std::string_view lexer_;
  std::vector<Token> tokens_;
  std::vector<Token> macros_;
};

}  // namespace snakecheck::code
