#include "explain/rules/terms.h"

#include <fmt/format.h>

#include "explain/rules/gaps.h"

namespace snakecheck::fix {

const char* conjunction(const Program& program) { return program.is_python() ? "and" : "&&"; }
const char* disjunction(const Program& program) { return program.is_python() ? "or" : "||"; }

const char* always_true(const Program& program) {
  if (program.is_python()) return "True";
  return program.tokens.is_in({"c"}) ? "1" : "true";
}

std::string negated(const Program& program, Range term) {
  const Range rest{term.first + 1, term.last};
  if (program.tokens.is(term.first, {"not"}) ||
      (program.tokens.is(term.first, {"!"}) && program.is_operand(rest)))
    return program.tokens.text(rest);
  return (program.is_python() ? "not " : "!") + program.bracketed(term);
}

std::string is_empty(const Program& program, const std::string& container) {
  if (program.is_python()) return "not " + container;
  if (program.tokens.is_in({"java"})) return container + ".isEmpty()";
  return container + (program.tokens.is_in({"javascript"}) ? ".length === 0" : ".empty()");
}

std::string is_not_empty(const Program& program, const std::string& container) {
  if (program.is_python()) return container;
  if (program.tokens.is_in({"java"})) return "!" + container + ".isEmpty()";
  if (program.tokens.is_in({"javascript"})) return container + ".length > 0";
  return "!" + container + ".empty()";
}

Change with_term_before(const Program& program, Range range, const std::string& term,
                        const char* joint) {
  return {program.replacing(
      range.first, fmt::format("{} {} {}", term, joint, program.tokens.word(range.first)))};
}

bool fits_under_if(const Program& program, const Statement& statement) {
  const code::Block& block = program.outline.block_of(statement);
  return program.is_simple(statement) && block.is_list &&
         program.tokens.starts_line(statement.range.first) && program.names.repeats(block);
}

Change under_if(const Program& program, const Statement& statement, const std::string& condition) {
  const int first = statement.range.first;
  const std::string header =
      program.is_python() ? fmt::format("if {}:\n{}{}", condition, program.tokens.indent_of(first),
                                        indent_step(program))
                          : fmt::format("if ({}) ", condition);
  return {program.replacing(first, header + program.tokens.text({first, first}))};
}

}  // namespace snakecheck::fix
