#include "explain/rules/program.h"

#include "explain/rules/parts.h"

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
  parts = parts_of(*this);
}

bool Program::is_editable(int place) const {
  const Statement* statement = outline.statement_at(place);
  // Java objects to what follows a loop that can no longer end, or that now can.
  const bool is_endless = tokens.is(place, {"true", "True", "1"}) &&
                          (tokens.is(place - 1, {"while"}) || tokens.is(place - 2, {"while"})) &&
                          tokens.is(place + 1, {")", ":"});
  return statement != nullptr && !is_endless && statement->kind != Statement::Kind::other &&
         statement->kind != Statement::Kind::definition;
}

bool Program::is_simple(const Statement& statement) const {
  return statement.kind == Statement::Kind::simple && !statement.has_blocks &&
         outline.block_of(statement).runs;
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

const std::vector<Range>& Program::parts_of_kind(std::string_view kind) const {
  return parts.at(std::string(kind));
}

std::vector<const code::Block*> Program::blocks_of(const Statement& statement) const {
  std::vector<const code::Block*> found;
  for (const code::Block& block : outline.blocks) {
    if (block.owner == &statement - outline.statements.data()) found.push_back(&block);
  }
  return found;
}

}  // namespace snakecheck::fix
