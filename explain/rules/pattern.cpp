#include "explain/rules/pattern.h"

#include <algorithm>
#include <iterator>
#include <sstream>

namespace snakecheck::fix {
namespace {

using Kind = code::Token::Kind;

// `===` matches `==`. The signs of a type such as `pair<int, int>` match no operator.
bool is_word_at(const code::Tokens& tokens, int place, std::string_view word) {
  const auto loosely = [](std::string_view one) {
    return one == "===" || one == "!==" ? one.substr(0, 2) : one;
  };
  const bool is_in_type = tokens.is(place, Kind::keyword) && tokens.is(place, {"<", ">", ",", "*"});
  return !is_in_type && loosely(tokens.word(place)) == loosely(word);
}

bool starts_operand(const Program& program, int place) {
  const code::Tokens& tokens = program.tokens;
  if (tokens.selects_member(place - 1)) return false;
  if (!tokens.is(place, {"(", "["}))
    return tokens.is(place, {"this"}) ||
           (!tokens.is(place, Kind::sign) && !tokens.is(place, Kind::keyword));
  // Only in Python are the brackets after `if` a part of the condition.
  if (tokens.is(place - 1, {"if", "while", "for"})) return program.is_python();
  return tokens.starts_line(place) ||
         (!tokens.is(place - 1, Kind::name) && !tokens.is(place - 1, {")", "]"}));
}

// An operand's longest first. `a.b(c)` also holds `a.b` and `a`.
std::vector<int> ends_of_operand(const Program& program, int place) {
  if (!starts_operand(program, place)) return {};
  const code::Tokens& tokens = program.tokens;
  std::vector<int> ends;
  for (const int last = code::end_of_operand(tokens, place); place <= last;
       place = tokens.after(place)) {
    if (!tokens.selects_member(place)) ends.insert(ends.begin(), tokens.after(place) - 1);
  }
  return ends;
}

// An expression's shortest first.
std::vector<int> ends_of_expression(const Program& program, int place) {
  const code::Tokens& tokens = program.tokens;
  const int last = program.outline.statement_at(place)->range.last;
  std::vector<int> ends;
  for (; place <= last && !tokens.is(place, {",", ";", ":", "=", ")", "]", "}"});
       place = tokens.after(place))
    ends.push_back(tokens.after(place) - 1);
  return ends;
}

// The tokens at which a word of a pattern could end, if it starts at `place`.
std::vector<int> ends_of(const Program& program, const std::string& word, int place) {
  const code::Tokens& tokens = program.tokens;
  if (!program.is_editable(place) && word != ";") return {};
  const auto is_here = [&](const std::string& one) { return is_word_at(tokens, place, one); };
  if (word[0] != '$' || word[1] == '{') {
    const bool matches =
        word[0] == '$' ? std::ranges::any_of(choices_of_hole(word), is_here) : is_here(word);
    return matches ? std::vector{place} : std::vector<int>{};
  }
  if (word.size() == 2) {
    const bool is_operand = word[1] >= 'a';
    return is_operand ? ends_of_operand(program, place) : ends_of_expression(program, place);
  }
  std::vector<int> ends;
  const std::vector<Range>& parts = program.parts_of_kind(kind_of_hole(word));
  for (auto part = std::ranges::lower_bound(parts, place, {}, &Range::first);
       part != parts.end() && part->first == place; ++part)
    ends.push_back(part->last);
  return ends;
}

// Whether a `;` of a pattern matches before `place` with no token: at the start of a statement if
// the pattern starts with it, and else at the end of one that needs no semicolon.
bool is_bare_boundary(const Program& program, int place, bool starts_pattern) {
  const Statement* statement = program.outline.statement_at(starts_pattern ? place : place - 1);
  if (statement == nullptr) return false;
  if (starts_pattern) return statement->range.first == place;
  return statement->range.last == place - 1 && program.tokens.is_in({"python", "javascript"});
}

// Whether the rest of the pattern matches from `place` on. If so, the match is then complete.
bool extend(const Program& program, const Words& pattern, int place, Match& match) {
  if (match.words.size() == pattern.size()) return true;
  const std::string& word = pattern[match.words.size()].text;
  const bool is_hole = word[0] == '$';
  const bool is_known = is_hole && match.holes.contains(word);
  std::vector<int> ends;
  if (word != ";" || !match.words.empty()) ends = ends_of(program, word, place);
  if (word == ";" && is_bare_boundary(program, place, match.words.empty()))
    ends.push_back(place - 1);
  for (const int end : ends) {
    if (is_known && !program.tokens.are_equal(match.holes.at(word), {place, end})) continue;
    if (is_hole && !is_known) match.holes[word] = {place, end};
    match.words.push_back({place, end});
    if (extend(program, pattern, end + 1, match)) return true;
    match.words.pop_back();
    if (is_hole && !is_known) match.holes.erase(word);
  }
  return false;
}

}  // namespace

std::vector<Match> matches_of(const Program& program, const Words& pattern, Range range) {
  std::vector<Match> matches;
  for (auto place = std::ranges::lower_bound(program.places, range.first);
       place != program.places.end() && *place <= range.last; ++place) {
    if (Match match; extend(program, pattern, *place, match)) matches.push_back(std::move(match));
  }
  return matches;
}

std::string_view kind_of_hole(std::string_view hole) {
  return hole.substr(1, hole.find_last_not_of("0123456789"));
}

std::vector<std::string> choices_of_hole(std::string_view hole) {
  if (!hole.starts_with("${")) return {};
  std::istringstream choices(std::string(hole.substr(2, hole.size() - 3)));
  return {std::istream_iterator<std::string>(choices), {}};
}

}  // namespace snakecheck::fix
