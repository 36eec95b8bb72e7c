// Rules for loops that end too soon, or that skip the end of a round.

#include <fmt/format.h>
#include <re2/re2.h>

#include "explain/rules/dialect.h"
#include "explain/rules/functions.h"
#include "explain/rules/gaps.h"

namespace snakecheck::fix {
namespace {

std::string always_true(const Program& program) {
  return program.tokens.is_in({"c"}) ? "1" : in_language("true", program.tokens.lexer());
}

// The short terms that a loop tests, and their opposites, as far as they can be used after it.
std::vector<std::string> flags_of(const Program& program, const Statement& loop) {
  std::vector<std::string> flags;
  for (const Range term : program.parts_of_kind("term")) {
    if (term.last - term.first > 2 || !loop.range.holds(term.first) ||
        !program.names.fit(term, loop.range.last + 1))
      continue;
    const std::string text = program.tokens.text(term);
    const std::string operand = term.first == term.last ? text : "(" + text + ")";
    flags.insert(flags.end(), {text, (program.is_python() ? "not " : "!") + operand});
  }
  return flags;
}

}  // namespace

// A loop that runs up to each of several events may have to run on after the last, without a bound.
Changes last_stretches(const Program& program) {
  const code::Outline& outline = program.outline;
  Changes found;
  for (const Statement& inner : outline.statements) {
    const code::Block& block = outline.block_of(inner);
    if (inner.kind != Statement::Kind::loop || block.loop == code::kNone ||
        block.owner != block.loop)
      continue;
    const Gap after{&outline.statements[block.loop], true};
    const Range body = program.blocks_of(inner).front()->range;
    if (body.first > body.last || !is_open(program, after) ||
        !program.names.fit(body, after.next()))
      continue;
    std::string text = "\n" + unindented(program, body);
    RE2::GlobalReplace(&text, "\n", "\n" + indent_step(program));
    std::vector<std::string> conditions = flags_of(program, *after.neighbour);
    conditions.emplace_back(always_true(program));
    for (const std::string& condition : conditions) {
      const char* form = program.is_python() ? "while {}:{}" : "while ({}) {{{}\n}}";
      found.push_back(
          {insertion(program, after, fmt::format(fmt::runtime(form), condition, text))});
    }
  }
  return found;
}

// A loop that ends with its last event goes on, and its condition guards the test for the next one.
Changes conditions_as_guards(const Program& program) {
  const code::Outline& outline = program.outline;
  Changes found;
  for (const auto& [range, loop] : outline.conditions) {
    if (!program.tokens.is(range.first - (program.is_python() ? 1 : 2), {"while"}) ||
        program.tokens.text(range) == always_true(program))
      continue;
    for (const auto& [inner, branch] : outline.conditions) {
      if (outline.block_of(outline.statements[branch]).loop != loop) continue;
      const std::string guard =
          program.tokens.text(range) + (program.is_python() ? " and " : " && ");
      found.push_back({program.replacing(range, always_true(program)),
                       program.replacing(inner, guard + program.tokens.text(inner))});
    }
  }
  return found;
}

// A `continue` also skips what every round must end with.
Changes copies_before_continues(const Program& program) {
  const code::Outline& outline = program.outline;
  Changes found;
  for (const Statement& jump : outline.statements) {
    const int loop = outline.block_of(jump).loop;
    if (!program.tokens.is(jump.range.first, {"continue"}) || loop == code::kNone ||
        !is_open(program, {&jump, false}))
      continue;
    const code::Block& body = *program.blocks_of(outline.statements[loop]).front();
    for (const int number : body.statements) {
      const Range rest{outline.statements[number].range.first, body.range.last};
      if (rest.first > jump.range.last && program.names.fit(rest, jump.range.first))
        found.push_back({insertion(program, {&jump, false}, unindented(program, rest))});
    }
  }
  return found;
}

}  // namespace snakecheck::fix
