// Edits for values that are built up over a loop: what is kept, its remainder, and the loops'
// order.
#include <fmt/format.h>

#include "explain/fix/rules.h"

namespace snakecheck::fix {
namespace {

using code::Range;
using code::Statement;

// The loop that is all of another loop's body, if there is one.
const Statement* only_loop_in(const Program& program, const Statement& loop) {
  for (const code::Block& block : program.outline.blocks) {
    if (block.owner == code::kNone || &program.outline.statements[block.owner] != &loop ||
        block.statements.size() != 1)
      continue;
    const Statement& inner = program.outline.statements[block.statements.front()];
    if (program.tokens.is(inner.range.first, {"for"})) return &inner;
  }
  return nullptr;
}

Range header_of(const code::Tokens& tokens, const Statement& loop) {
  const int first = loop.range.first + 1;
  return {first,
          tokens.is_in({"python"}) ? tokens.find(loop.range, {":"}) - 1 : tokens[first].partner};
}

}  // namespace

Candidates kept_values(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  const bool is_python = tokens.is_in({"python"});
  const std::string library = tokens.is_in({"java", "javascript"}) ? "Math." : "";
  Candidates found;
  for (const Statement& statement : program.outline.statements) {
    if (statement.kind != Statement::Kind::simple || statement.has_blocks ||
        !program.names.repeats(program.outline.block_of(statement)))
      continue;
    const int equals = tokens.find(statement.range, {"="});
    const Range value{equals + 1, tokens.find(statement.range, {";"}) - 1};
    if (value.first > value.last || tokens.find(value, {"=", ",", "?"}) <= value.last) continue;
    const std::string old = tokens.text({statement.range.first, equals - 1});
    const std::string now = tokens.text(value);
    for (const char* best : {"max", "min"}) {
      found.push_back(
          {{replacing(tokens, value, fmt::format("{}{}({}, {})", library, best, old, now))},
           kGuess + 3});
    }
    for (const char* joint : {is_python ? "and" : "&&", is_python ? "or" : "||"}) {
      found.push_back(
          {{replacing(tokens, value, fmt::format("{} {} {}", old, joint, now))}, kGuess + 3});
    }
  }
  return found;
}

// Only in Python is a remainder never negative.
Candidates positive_remainders(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Candidates found;
  for (int first = 0; first < tokens.size() && !tokens.is_in({"python"}); ++first) {
    const bool starts_operand =
        program.names.is_variable(first) ||
        (tokens.is(first, {"("}) && tokens.is(first - 1, code::Token::Kind::sign));
    if (!starts_operand || !is_editable(program.outline, first) ||
        tokens.is(first - 1, {"*", "/", "%"}))
      continue;
    const int sign = code::end_of_operand(tokens, first) + 1;
    if (!tokens.is(sign, {"%"})) continue;
    const Range modulus{sign + 1, code::end_of_operand(tokens, sign + 1)};
    const Range whole{first, modulus.last};
    found.push_back(
        {{replacing(tokens, whole,
                    fmt::format("({0} + {1}) % {1}", tokens.text(whole), tokens.text(modulus)))},
         kOversight});
  }
  return found;
}

// Of three loops in one another, the innermost changes places with the outermost.
Candidates swapped_loops(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Candidates found;
  for (const Statement& outer : program.outline.statements) {
    const bool is_for =
        outer.kind == Statement::Kind::loop && tokens.is(outer.range.first, {"for"});
    const Statement* middle = is_for ? only_loop_in(program, outer) : nullptr;
    const Statement* inner = middle != nullptr ? only_loop_in(program, *middle) : nullptr;
    if (inner == nullptr) continue;
    const Range first = header_of(tokens, outer);
    const Range last = header_of(tokens, *inner);
    if (first.first > first.last || last.first > last.last) continue;
    found.push_back(
        {{replacing(tokens, first, tokens.text(last)), replacing(tokens, last, tokens.text(first))},
         kOversight - 1});
  }
  return found;
}

}  // namespace snakecheck::fix
