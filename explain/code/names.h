// The variables of a program, and where each can be used.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "explain/code/outline.h"

namespace snakecheck::code {

class Names {
 public:
  explicit Names(const Outline& outline);

  // Whether the token uses or declares a variable: it is no member, function or type.
  bool is_variable(int place) const;

  // Whether all variables of `range`, but those declared in it, can be used at token `place`.
  bool fit(Range range, int place) const;

  bool is_visible(std::string_view name, int place) const;

  // Whether a name is never indexed, called or asked for a member.
  bool is_scalar(std::string_view name) const;

  // Whether a block may run many times: in a loop, or in a function that is called from one.
  bool repeats(const Block& block) const;

  // The statements that call the function that a statement defines.
  const std::vector<const Statement*>& callers_of(int function) const;

 private:
  std::vector<const Statement*> find_callers(int function) const;

  const Outline& outline_;
  const Tokens& tokens_;
  std::map<std::string_view, bool> is_scalar_;
  std::map<int, std::vector<const Statement*>> callers_;
};

// The items of a list in brackets, less their keys: `x: a` is `a`.
std::vector<Range> items_of(const Tokens& tokens, int open);

// The `int i = 0` of a counting `for` loop. It is empty for any other statement.
Range start_of_for(const Tokens& tokens, const Statement& statement);

// The last token of the operand that starts at `first`, with its members, indexes and calls.
int end_of_operand(const Tokens& tokens, int first);

}  // namespace snakecheck::code
