#include "explain/code/names.h"

#include <algorithm>

namespace snakecheck::code {

Names::Names(const Outline& outline) : outline_(outline), tokens_(outline.tokens) {
  for (int place = 0; place < tokens_.size(); ++place) {
    const Statement* statement = outline.statement_at(place);
    if (statement == nullptr || statement->kind == Statement::Kind::other) continue;
    if (!tokens_.is(place, Token::Kind::name) || tokens_.is(place - 1, {".", "->", "::"})) continue;
    if (declares(place, *statement))
      scopes_.emplace(tokens_.word(place), scope_of(place, *statement));
    bool& is_scalar = is_scalar_.emplace(tokens_.word(place), true).first->second;
    is_scalar = is_scalar && end_of_operand(tokens_, place) == place;
  }
}

bool Names::declares(int place, const Statement& statement) const {
  const Range range = statement.range;
  const int equals = tokens_.find(range, {"="});
  const bool is_header = statement.kind == Statement::Kind::definition;
  if (is_header && tokens_.is(place + 1, {"("})) return false;
  if (tokens_.is_in({"python"})) {
    const bool is_target =
        statement.kind == Statement::Kind::simple && place < equals && equals <= range.last;
    return is_header || (is_target && tokens_.is(place + 1, {",", "=", ")"})) ||
           tokens_.is(place - 1, {"for"}) ||
           (tokens_.is(place + 1, {"in"}) && tokens_.is(place - 1, {","}));
  }
  if (statement.kind == Statement::Kind::declaration) {
    // After a comma, or among the names that share one value.
    if (tokens_.is(place - 1, {","}) &&
        tokens_.find({range.first, place}, {tokens_.word(place)}) == place)
      return true;
    const int open = tokens_.find(range, {"[", "{"});
    if (tokens_.is(open - 1, {"auto", "&", "let", "const", "var"}) && open < place &&
        place < tokens_[open].partner)
      return true;
  }
  if (tokens_.is_in({"javascript"}))
    return is_header || tokens_.is(place - 1, {"let", "const", "var"});
  const bool follows_type =
      !tokens_.is(place - 1, Token::Kind::sign) || tokens_[place - 1].partner == place - 2 ||
      (tokens_.is(place - 1, {"&", "*"}) &&
       (is_header || (statement.kind == Statement::Kind::declaration && place < equals)));
  return follows_type &&
         !tokens_.is(place - 1, {"return", "new", "else", "case", "and", "or", "not", ")"}) &&
         tokens_.is(place + 1, Token::Kind::sign);
}

Range Names::scope_of(int place, const Statement& statement) const {
  const Block& block = outline_.block_of(statement);
  if (statement.kind == Statement::Kind::definition) return statement.range;
  if (tokens_.is_in({"python"})) {
    const int first = block.loop == kNone ? place : outline_.statements[block.loop].range.first;
    if (block.function != kNone) return {first, outline_.statements[block.function].range.last + 1};
    return {0, tokens_.size()};
  }
  if (statement.kind != Statement::Kind::declaration) return {place, statement.range.last};
  const bool is_everywhere = block.function == kNone ? block.runs : !block.runs;
  // A member of a class may be used by any code that comes to hold that class's name.
  return {is_everywhere ? block.range.first : place + 1, block.range.last + 1};
}

bool Names::is_variable(int place) const {
  return tokens_.is(place, Token::Kind::name) && !tokens_.is(place - 1, {".", "->", "::", "new"}) &&
         !tokens_.is(place + 1, {"("}) &&
         !(tokens_.is(place + 1, {":"}) && tokens_.is(place - 1, {"{", ","}) &&
           !tokens_.is_in({"python"})) &&
         scopes_.contains(tokens_.word(place));
}

bool Names::is_visible(std::string_view name, int place) const {
  const auto [first, end] = scopes_.equal_range(name);
  return std::any_of(first, end, [&](const auto& entry) { return entry.second.holds(place); });
}

bool Names::fit(Range range, int place) const {
  for (int token = range.first; token <= range.last; ++token) {
    if (!is_variable(token) || is_visible(tokens_.word(token), place)) continue;
    const auto [first, end] = scopes_.equal_range(tokens_.word(token));
    const auto is_inside = [&](const auto& entry) {
      return range.holds(entry.second.first) && entry.second.last <= range.last + 1;
    };
    if (std::none_of(first, end, is_inside)) return false;
  }
  return true;
}

std::vector<std::string> Names::scalars_at(int place) const {
  std::vector<std::string> names;
  for (const auto& [name, is_scalar] : is_scalar_) {
    if (is_scalar && is_visible(name, place)) names.emplace_back(name);
  }
  return names;
}

std::vector<const Statement*> Names::callers_of(int function) const {
  const Range range = outline_.statements[function].range;
  const int name = tokens_.find(range, {"(", "="}) - 1;
  std::vector<const Statement*> callers;
  for (int place = 0; place < tokens_.size(); ++place) {
    if (place == name || tokens_.word(place) != tokens_.word(name) || !tokens_.is(place + 1, {"("}))
      continue;
    const Statement* caller = outline_.statement_at(place);
    if (caller != nullptr && outline_.block_of(*caller).runs) callers.push_back(caller);
  }
  return callers;
}

bool Names::repeats(const Block& block) const {
  if (block.loop != kNone || block.function == kNone) return block.loop != kNone;
  return std::ranges::any_of(callers_of(block.function), [&](const Statement* caller) {
    const Block& outer = outline_.block_of(*caller);
    return caller->kind == Statement::Kind::loop || outer.loop != kNone ||
           outer.function == block.function;
  });
}

std::vector<Range> items_of(const Tokens& tokens, int open) {
  std::vector<Range> items = tokens.split({open + 1, tokens[open].partner - 1}, {","});
  for (Range& item : items) {
    if (tokens.is(open, {"{"}) && tokens.is(item.first + 1, {":"})) item.first += 2;
  }
  return items;
}

int end_of_operand(const Tokens& tokens, int first) {
  int next = tokens.after(first);
  while ((tokens.is(next, {"(", "["}) && tokens.opens(next) && !tokens.starts_line(next)) ||
         tokens.is(next, {".", "->", "::"})) {
    next = tokens.opens(next) ? tokens.after(next) : next + 2;
  }
  return next - 1;
}

}  // namespace snakecheck::code
