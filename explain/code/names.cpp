#include "explain/code/names.h"

#include <algorithm>

namespace snakecheck::code {

Names::Names(const Outline& outline) : outline_(outline), tokens_(outline.tokens) {
  for (int place = 0; place < tokens_.size(); ++place) {
    const Statement* statement = outline.statement_at(place);
    if (statement == nullptr || statement->kind == Statement::Kind::other) continue;
    if (!tokens_.is(place, Token::Kind::name) || tokens_.selects_member(place - 1)) continue;
    bool& is_scalar = is_scalar_.emplace(tokens_.word(place), true).first->second;
    is_scalar = is_scalar && end_of_operand(tokens_, place) == place;
  }
  for (const Block& block : outline.blocks) {
    if (block.function != kNone && !callers_.contains(block.function))
      callers_[block.function] = find_callers(block.function);
  }
}

bool Names::is_variable(int place) const {
  return tokens_.is(place, Token::Kind::name) && !tokens_.selects_member(place - 1) &&
         !tokens_.is(place - 1, {"new"}) && !tokens_.is(place + 1, {"("}) &&
         !(tokens_.is(place + 1, {":"}) && tokens_.is(place - 1, {"{", ","}) &&
           !tokens_.is_in({"python"})) &&
         outline_.scopes.contains(tokens_.word(place));
}

bool Names::is_visible(std::string_view name, int place) const {
  const auto [first, end] = outline_.scopes.equal_range(name);
  return std::any_of(first, end, [&](const auto& entry) { return entry.second.holds(place); });
}

bool Names::fit(Range range, int place) const {
  for (int token = range.first; token <= range.last; ++token) {
    if (!is_variable(token) || is_visible(tokens_.word(token), place)) continue;
    const auto [first, end] = outline_.scopes.equal_range(tokens_.word(token));
    const auto is_inside = [&](const auto& entry) {
      return range.holds(entry.second.first) && entry.second.last <= range.last + 1;
    };
    if (std::none_of(first, end, is_inside)) return false;
  }
  return true;
}

bool Names::is_scalar(std::string_view name) const {
  const auto found = is_scalar_.find(name);
  return found == is_scalar_.end() || found->second;
}

const std::vector<const Statement*>& Names::callers_of(int function) const {
  return callers_.at(function);
}

std::vector<const Statement*> Names::find_callers(int function) const {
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

Range start_of_for(const Tokens& tokens, const Statement& statement) {
  const int open = statement.range.first + 1;
  if (!tokens.is(open - 1, {"for"}) || !tokens.is(open, {"("})) return {0, -1};
  const Range header{open + 1, tokens[open].partner - 1};
  if (tokens.find(header, {";"}) > header.last) return {0, -1};
  return {header.first, tokens.find(header, {";", ","}) - 1};
}

int end_of_operand(const Tokens& tokens, int first) {
  int next = tokens.after(first);
  while ((tokens.is(next, {"(", "["}) && tokens.opens(next) && !tokens.starts_line(next)) ||
         tokens.selects_member(next)) {
    next = tokens.opens(next) ? tokens.after(next) : next + 2;
  }
  return next - 1;
}

}  // namespace snakecheck::code
