#include "explain/rules/program.h"

namespace snakecheck::fix {

Program::Program(const code::Outline& outline, const search::Constants& constants, Lessons lessons)
    : outline(outline),
      tokens(outline.tokens),
      constants(constants),
      lessons(std::move(lessons)),
      names(outline) {
  for (int place = 0; place < tokens.size(); ++place) {
    if (is_editable(place)) places.push_back(place);
  }
}

bool Program::is_editable(int place) const {
  const Statement* statement = outline.statement_at(place);
  return statement != nullptr && statement->kind != Statement::Kind::other &&
         statement->kind != Statement::Kind::definition;
}

bool Program::is_simple(const Statement& statement) const {
  return statement.kind == Statement::Kind::simple && !statement.has_blocks &&
         outline.block_of(statement).runs;
}

bool Program::is_operand(Range range) const {
  return code::end_of_operand(tokens, range.first) == range.last;
}

std::string Program::bracketed(Range range) const {
  return is_operand(range) ? tokens.text(range) : "(" + tokens.text(range) + ")";
}

std::string Program::plus(Range range, int step) const {
  if (range.first == range.last && tokens.is(range.first, {"0", "1", "2"}))
    return std::to_string(std::stoi(tokens.text(range)) + step);
  const bool cancels =
      tokens.is(range.last, {"1"}) && tokens.is(range.last - 1, {step > 0 ? "-" : "+"});
  if (!cancels) return tokens.text(range) + (step > 0 ? " + 1" : " - 1");
  return range.last - 1 == range.first ? "0" : tokens.text({range.first, range.last - 2});
}

Edit Program::replacing(Range range, std::string text) const {
  return {tokens[range.first].begin, tokens[range.last].end, std::move(text)};
}

Edit Program::replacing(int place, std::string text) const {
  return replacing({place, place}, std::move(text));
}

Change Program::swapping(Range one, Range other) const {
  return {replacing(one, tokens.text(other)), replacing(other, tokens.text(one))};
}

std::vector<const code::Block*> Program::blocks_of(const Statement& statement) const {
  std::vector<const code::Block*> found;
  for (const code::Block& block : outline.blocks) {
    if (block.owner == &statement - outline.statements.data()) found.push_back(&block);
  }
  return found;
}

}  // namespace snakecheck::fix
