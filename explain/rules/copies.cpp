#include "explain/rules/copies.h"

#include <algorithm>
#include <map>
#include <set>

namespace snakecheck::fix {
namespace {

const std::multimap<std::string_view, std::string_view> kOpposites{
    {"add", "remove"},    {"add", "delete"},   {"append", "remove"}, {"insert", "erase"},
    {"put", "remove"},    {"remove", "add"},   {"discard", "add"},   {"delete", "add"},
    {"remove", "append"}, {"erase", "insert"}, {"true", "false"},    {"false", "true"},
    {"True", "False"},    {"False", "True"},   {"add", "discard"},
};

}  // namespace

Copier::Copier(const Program& program)
    : program_(program),
      tokens_(program.tokens),
      names_(program.names),
      singles_(others(1)),
      pairs_(others(2)) {}

std::vector<Copy> Copier::copies_of(const Statement& statement) const {
  const Range whole = statement.range;
  const Range target{whole.first, tokens_.find(whole, {"=", ";"}) - 1};
  std::vector<Copy> copies{{tokens_.text(whole), {whole}, false, false}};
  for (const Operands& own : operands_in(target)) {
    const Range before{whole.first, own.ranges.front().first - 1};
    for (const Operands& other : own.texts.size() == 1 ? singles_ : pairs_) {
      std::vector<Edit> edits;
      for (std::size_t i = 0; i < own.ranges.size(); ++i)
        edits.push_back(program_.replacing(own.ranges[i], other.texts[i]));
      Copy copy{"", other.ranges,
                std::ranges::none_of(other.ranges, [&](Range range) { return varies(range); }),
                false};
      copy.uses.insert(copy.uses.end(), {before, {own.ranges.back().last + 1, target.last}});
      add_values(statement, copy, edits, copies);
    }
  }
  // Where both would do, `a[1][1]` says more than `a[row][column]`.
  std::ranges::stable_sort(copies, std::greater(), &Copy::is_constant);
  return copies;
}

bool Copier::varies(Range range) const {
  for (int place = range.first; place <= range.last; ++place) {
    if (names_.is_variable(place)) return true;
  }
  return false;
}

Copier::Operands Copier::operands(std::vector<Range> ranges) const {
  Operands found{{}, std::move(ranges)};
  for (const Range range : found.ranges) found.texts.push_back(tokens_.text(range));
  return found;
}

std::optional<Copier::Operands> Copier::pair_at(int open) const {
  const bool is_no_cell =
      tokens_.is(open, {"("}) && tokens_.is(open - 1, {"for", "range", "map", "scanf", "printf"});
  if (!tokens_.opens(open) || is_no_cell) return std::nullopt;
  const Range inside{open + 1, tokens_[open].partner - 1};
  const int next = tokens_.after(open);
  if (inside.first > inside.last) return std::nullopt;
  if (tokens_.is(open, {"["}) && tokens_.is(next, {"["}))
    return operands({inside, {next + 1, tokens_[next].partner - 1}});
  const std::vector<Range> items = code::items_of(tokens_, open);
  if (tokens_.find(inside, {";", "for", "="}) <= inside.last) return std::nullopt;
  if (items.size() == 2 || items.size() == 3) return operands({items[0], items[1]});
  // Two numbers that are joined into one key.
  std::vector<Range> parts;
  for (int place = inside.first; place <= inside.last;
       place = code::end_of_operand(tokens_, place) + 1) {
    if (names_.is_variable(place)) parts.push_back({place, code::end_of_operand(tokens_, place)});
  }
  if (parts.size() < 2 || parts.size() > 3 || tokens_.is(open - 1, {"if", "while"}))
    return std::nullopt;
  return operands({parts.front(), parts.back()});
}

std::vector<Copier::Operands> Copier::operands_in(Range range) const {
  std::vector<Operands> found;
  // A cell that is made within a call is likelier to be meant than the call's arguments.
  for (int open = range.first; open <= range.last && found.size() < 2; ++open) {
    if (std::optional<Operands> pair = pair_at(open)) found.push_back(*pair);
  }
  const int open = tokens_[range.last].partner;
  if (open > range.first && open + 1 < range.last && !tokens_.is(open - 1, {"]"}) &&
      tokens_.find({open + 1, range.last - 1}, {","}) == range.last) {
    found.push_back(operands({{open + 1, range.last - 1}}));
  }
  return found;
}

// Whatever could stand in their place, the constants first.
std::vector<Copier::Operands> Copier::others(std::size_t count) const {
  std::vector<Operands> all{{std::vector<std::string>(count, "0")},
                            {std::vector<std::string>(count, "1")}};
  for (const int place : program_.places) {
    if (count == 2) {
      if (std::optional<Operands> pair = pair_at(place)) all.push_back(*pair);
    } else if (tokens_.is(place, {"(", "[", "=", "{"}) &&
               !tokens_.is(place - 1, {"if", "while", "for", ")", "else"})) {
      const int end = tokens_.opens(place) ? tokens_[place].partner - 1
                                           : program_.outline.statement_at(place)->range.last;
      const Range value{place + 1, tokens_.find({place + 1, end}, {";", ",", "for", "=", "{"}) - 1};
      if (value.first <= value.last && value.last - value.first < 16) add_single(value, all);
    }
  }
  std::set<std::vector<std::string>> seen;
  std::erase_if(all, [&](const Operands& one) { return !seen.insert(one.texts).second; });
  return all;
}

// A key as it is, and as it would be made of constants.
void Copier::add_single(Range value, std::vector<Operands>& all) const {
  all.push_back(operands({value}));
  std::vector<Range> parts;
  for (int place = value.first; place <= value.last; ++place) {
    if (!names_.is_variable(place) || tokens_.is(place + 1, {"["})) continue;
    parts.push_back({place, code::end_of_operand(tokens_, place)});
    place = parts.back().last;
  }
  if (parts.size() < 2 || parts.size() > 3) return;
  for (const char* constant : {"0", "1"}) {
    const std::string text = text_with(value, {program_.replacing(parts.front(), constant),
                                               program_.replacing(parts.back(), constant)});
    all.push_back({{text}, {{parts.front().last + 1, parts.back().first - 1}}});
  }
}

std::string Copier::text_with(Range range, std::vector<Edit> edits) const {
  for (Edit& edit : edits) {
    edit.begin -= tokens_[range.first].begin;
    edit.end -= tokens_[range.first].begin;
  }
  return edited(tokens_.text(range), edits);
}

// The copy as it is, and with each other value that the program stores in the same table.
void Copier::add_values(const Statement& statement, Copy copy, const std::vector<Edit>& edits,
                        std::vector<Copy>& copies) const {
  const Range whole = statement.range;
  const auto add = [&](std::optional<Edit> more, Range uses) {
    std::vector<Edit> all = edits;
    if (more) all.push_back(*more);
    copies.push_back(copy);
    copies.back().text = text_with(whole, all);
    copies.back().uses.push_back(uses);
    copies.back().is_opposite = more.has_value();
  };
  const Range value = value_of(statement);
  add(std::nullopt, value);
  for (int place = whole.first; place <= whole.last; ++place) {
    const auto [first, end] = kOpposites.equal_range(tokens_.word(place));
    for (auto other = first; other != end; ++other)
      add(program_.replacing(place, std::string(other->second)), value);
  }
  if (value.first > value.last) return;
  if (!tokens_.is(value.first, {"true", "false"})) {
    for (const char* constant : {"0", "1"}) add(program_.replacing(value, constant), {0, -1});
  }
  for (const Statement& other : program_.outline.statements) {
    if (other.kind != Statement::Kind::simple ||
        tokens_.word(other.range.first) != tokens_.word(whole.first))
      continue;
    if (value_of(other).first == value_of(other).last)
      add(program_.replacing(value, tokens_.text(value_of(other))), value_of(other));
  }
}

Range Copier::value_of(const Statement& statement) const {
  return {tokens_.find(statement.range, {"="}) + 1, tokens_.find(statement.range, {";"}) - 1};
}

}  // namespace snakecheck::fix
