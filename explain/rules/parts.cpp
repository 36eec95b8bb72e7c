#include "explain/rules/parts.h"

#include <algorithm>
#include <set>

#include <boost/algorithm/string/replace.hpp>
#include <re2/re2.h>

namespace snakecheck::fix {
namespace {

using Kind = code::Token::Kind;

Range without_semicolon(const code::Tokens& tokens, Range range) {
  return {range.first, tokens.is(range.last, {";"}) ? range.last - 1 : range.last};
}

// Each item of `a, b`, and each branch of `c ? a : b` or `a if c else b`.
void add_values(const code::Tokens& tokens, Range list, Program::Parts& parts) {
  for (const Range item : tokens.split(list, {","})) {
    if (const int question = tokens.find(item, {"?"}); question < item.last) {
      for (const Range branch : tokens.split({question + 1, item.last}, {":"}))
        add_values(tokens, branch, parts);
    } else if (const int choice = tokens.find(item, {"if"}); choice < item.last) {
      add_values(tokens, {item.first, choice - 1}, parts);
      add_values(tokens, {tokens.find(item, {"else"}) + 1, item.last}, parts);
    } else if (is_computed(tokens, item)) {
      parts["value"].push_back(item);
    }
  }
}

// A condition in brackets within it is one of its own too.
void add_condition(const code::Tokens& tokens, Range range, Program::Parts& parts) {
  if (range.first > range.last) return;
  parts["condition"].push_back(range);
  for (const Range term : tokens.split(range, {"&&", "||", "and", "or"})) {
    parts["term"].push_back(term);
    const auto sides = tokens.split(term, {"<", "<=", ">", ">=", "==", "!=", "===", "!=="});
    if (sides.size() == 1) parts["flag"].push_back(term);
    for (std::size_t i = 0; sides.size() > 1 && i < sides.size(); ++i) {
      add_values(tokens, sides[i], parts);
      if (is_computed(tokens, sides[i])) parts["side"].push_back(sides[i]);
    }
    const int open = term.first + (tokens.is(term.first, {"!", "not"}) ? 1 : 0);
    if (tokens.is(open, {"("}) && tokens[open].partner == term.last)
      add_condition(tokens, {open + 1, term.last - 1}, parts);
  }
}

void add_conditions(const Program& program, Program::Parts& parts) {
  const code::Tokens& tokens = program.tokens;
  for (const Range test : program.outline.tests) add_condition(tokens, test, parts);
  for (const auto& [range, statement] : program.outline.conditions) {
    if (!program.is_editable(range.first)) continue;
    add_condition(tokens, range, parts);
    const bool loops = program.outline.statements[statement].kind == Statement::Kind::loop;
    parts[loops ? "loop_condition" : "if_condition"].push_back(range);
    for (const Range term : tokens.split(range, {"&&", "and"})) {
      const int sign = tokens.find(term, {"<", "<="});
      if (loops && sign < term.last) parts["count"].push_back({sign + 1, term.last});
    }
  }
}

void add_results(const Program& program, Program::Parts& parts) {
  const code::Tokens& tokens = program.tokens;
  for (const auto& [target, value] : assignments_of(program)) {
    add_values(tokens, value, parts);
    if (tokens.find(value, {",", "{", "new"}) > value.last) parts["result"].push_back(value);
    const bool is_fresh = !is_computed(tokens, value) || value.first + 2 == value.last;
    if (is_fresh && tokens.is(target.last + 1, {"="}) && program.names.is_variable(target.last) &&
        !tokens.is(value.first, {"{"}) && !tokens.is(value.first + 1, {"+", "-", "*", "/", "%"}))
      parts["initialization"].push_back({target.last, value.last});
  }
}

void add_statement(const Program& program, const Statement& statement, Program::Parts& parts) {
  const code::Tokens& tokens = program.tokens;
  const Range whole = statement.range;
  const Range bare = without_semicolon(tokens, whole);
  parts["statement"].push_back(whole);
  if (statement.kind == Statement::Kind::loop) parts["loop"].push_back(whole);
  if (tokens.is(whole.first, {"if", "elif"}) && program.blocks_of(statement).size() == 1)
    parts["lone_if"].push_back(whole);
  if (statement.kind == Statement::Kind::jump) {
    parts["jump"].push_back(whole);
    add_values(tokens, {bare.first + 1, bare.last}, parts);
    if (bare.first < bare.last) parts["result"].push_back({bare.first + 1, bare.last});
  }
  if (!program.is_simple(statement)) return;
  if (!tokens.is(whole.first, {"scanf", "cin"})) parts["action"].push_back(whole);
  static const RE2 input_or_output(
      R"(\b(print\w*|puts|cout|cin|console|write|scanf|input|read\w*|next\w*\(|exit|Tokenizer))");
  if (!RE2::PartialMatch(tokens.text(whole), input_or_output)) parts["update"].push_back(whole);
  if (tokens.find(bare, {"cout"}) > bare.last) return;
  for (const Range printed : tokens.split(bare, {"<<"})) {
    if (!tokens.is(printed.last, {"cout", "endl"})) add_values(tokens, printed, parts);
  }
}

// Indexes, arguments, and the items of tuples and lists.
void add_items(const Program& program, int open, Program::Parts& parts) {
  const code::Tokens& tokens = program.tokens;
  const Range inside{open + 1, tokens[open].partner - 1};
  if (tokens.is(open, {"{"}) && !tokens.is(open - 1, {"(", ",", "[", "]"})) return;
  parts["items"].push_back(inside);
  const bool is_header =
      tokens.is(open - 1, {"if", "while", "for", "switch", "catch"}) && !program.is_python();
  if (is_header || tokens.find(inside, {"for"}) <= inside.last) return;
  const std::vector<Range> items = code::items_of(tokens, open);
  for (const Range item : items) {
    add_values(tokens, item, parts);
    if (!tokens.is(item.first, Kind::text)) parts["item"].push_back(item);
  }
  if (tokens.is(open - 1, {"range"}) && !items.empty())
    parts["count"].push_back(items[items.size() > 1 ? 1 : 0]);
}

void add_variable(const Program& program, int place, Program::Parts& parts) {
  const code::Tokens& tokens = program.tokens;
  const Range token{place, place};
  const Statement& statement = *program.outline.statement_at(place);
  const bool is_declared =
      statement.kind == Statement::Kind::declaration &&
      std::ranges::any_of(tokens.split(statement.range, {","}), [&](Range one) {
        return tokens.find(one, {"=", "[", "(", ";"}) == place + 1 ||
               (one.last == place && tokens.find(one, {"="}) > place);
      });
  const bool follows_type = !program.is_python() && tokens.is(place - 1, Kind::keyword) &&
                            !tokens.is(place - 1, {"return", "else", "of", "in"});
  if (is_declared || follows_type) {
    const int owner = program.outline.block_of(statement).owner;
    if (is_declared && follows_type && owner != code::kNone && tokens.is(place + 1, {"="}) &&
        program.names.fit(token, program.outline.statements[owner].range.first))
      parts["hiding_type"].push_back({statement.range.first, place - 1});
    return;
  }
  parts[program.names.is_scalar(tokens.word(place)) ? "variable" : "list"].push_back(token);
  if (tokens.is(place + 1, {"["}) && tokens.is(tokens.after(place + 1), {"["}))
    parts["table"].push_back(token);
  if (tokens.is(place + 1, {"++", "+=", "--", "-="}) || tokens.is(place - 1, {"++", "--"}))
    parts["counter"].push_back(token);
}

void add_literal(const Program& program, int place, Program::Parts& parts) {
  const code::Tokens& tokens = program.tokens;
  const std::string_view word = tokens.word(place);
  if (tokens.is(place, Kind::text)) {
    parts["text"].push_back({place, place});
    if (word.size() == 3 && word[1] != ' ') parts["letter"].push_back({place, place});
  } else if (tokens.is(place, Kind::number) && !is_in_array_size(program, place)) {
    const bool is_negative =
        tokens.is(place - 1, {"-"}) &&
        tokens.is(place - 2, {"(", "[", "{", ",", "=", ":", "?", "==", "!=", "return"});
    const Range number{is_negative ? place - 1 : place, place};
    parts["number"].push_back(number);
    if (word.size() == 1) parts["digit"].push_back(number);
  }
}

// A row and a column, as in `a[row][column]` or `row, column`.
void add_cells(const code::Tokens& tokens, Program::Parts& parts) {
  std::vector<Range> operands = parts["value"];
  operands.insert(operands.end(), parts["variable"].begin(), parts["variable"].end());
  for (const Range row : operands) {
    const int next = tokens.is(row.last + 1, {"]"}) ? row.last + 2 : row.last + 1;
    const auto column = std::ranges::find(operands, next + 1, &Range::first);
    if (column != operands.end() && tokens.is(next, {next == row.last + 1 ? "," : "["}) &&
        tokens.is(row.first - 1, {"(", "[", "{", ",", "="}) != tokens.starts_line(row.first))
      parts["cell"].push_back({row.first, column->last});
  }
}

// Such as `n` and `m`, or `nx` and `ny`: one is easily typed for the other.
bool are_siblings(std::string_view name, std::string_view other) {
  if (name.size() != other.size()) return false;
  const auto [letter, other_letter] = std::ranges::mismatch(name, other);
  if (letter == name.end() || !std::equal(letter + 1, name.end(), other_letter + 1)) return false;
  const auto [low, high] = std::minmax({std::tolower(*letter), std::tolower(*other_letter)});
  constexpr std::string_view kPairs = "xy ij jk mn cr hw lr ab uv es 01 12";
  return kPairs.find(std::string{static_cast<char>(low), static_cast<char>(high)}) !=
         std::string_view::npos;
}

// The parts of a kind. Those of `sibling`, `alike` and `operand` depend on the matched tokens.
std::vector<Range> parts_for(const Program& program, std::string_view kind, Range matched) {
  const code::Tokens& tokens = program.tokens;
  if (kind == "operand") {
    std::vector<Range> operands = program.parts_of_kind("value");
    std::erase_if(operands, [&](Range one) { return !matched.holds(one.first); });
    return operands;
  }
  if (kind == "indexes") return program.parts_of_kind("cell");
  if (kind != "sibling" && kind != "alike") return program.parts_of_kind(kind);
  const std::string_view name = tokens.word(matched.first);
  std::vector<Range> others =
      program.parts_of_kind(program.names.is_scalar(name) ? "variable" : "list");
  std::erase_if(others, [&](Range other) {
    if (kind == "sibling") return !are_siblings(name, tokens.word(other.first));
    // A list must be indexed too, or asked for the same member.
    const int use = tokens.selects_member(matched.first + 1) ? 2 : 1;
    return !program.names.is_scalar(name) &&
           tokens.word(other.first + use) != tokens.word(matched.first + use);
  });
  return others;
}

}  // namespace

Program::Parts parts_of(const Program& program) {
  Program::Parts parts;
  for (const char* kind :
       {"action",  "cell",           "field",  "update",      "condition",    "count",
        "counter", "digit",          "flag",   "hiding_type", "if_condition", "initialization",
        "item",    "items",          "jump",   "letter",      "list",         "lone_if",
        "loop",    "loop_condition", "number", "result",      "side",         "statement",
        "table",   "term",           "text",   "value",       "variable"})
    parts.try_emplace(kind);
  add_conditions(program, parts);
  add_results(program, parts);
  for (const Statement& statement : program.outline.statements) {
    if (program.is_editable(statement.range.first) && program.outline.block_of(statement).runs)
      add_statement(program, statement, parts);
  }
  for (const int place : program.places) {
    if (program.tokens.opens(place)) add_items(program, place, parts);
    if (program.names.is_variable(place)) add_variable(program, place, parts);
    add_literal(program, place, parts);
    if (program.tokens.is(place - 1, {"."}) && !program.tokens.is(place + 1, {"(", "."}))
      parts["field"].push_back({place, place});
  }
  add_cells(program.tokens, parts);
  for (auto& [kind, ranges] : parts) {
    std::erase_if(ranges, [](Range range) { return range.first > range.last; });
    std::ranges::stable_sort(ranges, {}, &Range::first);
  }
  return parts;
}

std::vector<std::string> texts_of_kind(const Program& program, std::string_view kind, Range matched,
                                       int place) {
  constexpr int kMostTokens = 24;
  std::vector<std::string> texts;
  const auto as_texts = [&](const std::vector<int>& numbers) {
    for (const int number : numbers) texts.push_back(std::to_string(number));
    return texts;
  };
  if (kind == "limit") return as_texts(program.constants.loop_bounds);
  if (kind == "modulus") return as_texts(program.constants.moduli);
  if (kind == "letter") {
    const char quote = program.tokens.word(matched.first).front();
    for (const char letter : program.constants.letters) texts.push_back({quote, letter, quote});
  }
  std::vector<Range> parts = parts_for(program, kind, matched);
  std::ranges::stable_sort(parts, {}, [&](Range part) { return std::abs(part.first - place); });
  std::set<std::string> seen(texts.begin(), texts.end());
  for (const Range part : parts) {
    std::string text = program.tokens.text(part);
    if (kind == "cell") boost::replace_first(text, "][", ", ");
    if (kind == "indexes" && text.find("][") == std::string::npos) RE2::Replace(&text, ", *", "][");
    if (part.last - part.first < kMostTokens && seen.insert(text).second &&
        program.names.fit(part, place))
      texts.push_back(text);
  }
  return texts;
}

std::vector<Assignment> assignments_of(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  std::vector<Assignment> all;
  for (const Statement& statement : program.outline.statements) {
    if (!program.is_editable(statement.range.first)) continue;
    const Range range = without_semicolon(tokens, statement.range);
    std::vector<Range> parts{code::start_of_for(tokens, statement)};
    if (program.is_simple(statement)) parts = {range};
    if (statement.kind == Statement::Kind::declaration && !statement.has_blocks)
      parts = tokens.split(range, {","});
    for (const Range part : parts) {
      const int sign = tokens.find(part, {"=", "+=", "-=", "*="});
      if (sign < part.last) all.push_back({{part.first, sign - 1}, {sign + 1, part.last}});
    }
  }
  return all;
}

bool is_computed(const code::Tokens& tokens, Range range) {
  bool varies = false;
  for (int place = range.first; place <= range.last; ++place)
    varies = varies || tokens.is(place, code::Token::Kind::name);
  const code::Words of_no_number{"new", "for", "in", "=", "=>", "->", "&",     "{",
                                 ",",   ":",   "?",  ";", "<<", ">>", "lambda"};
  return varies && tokens.find(range, of_no_number) > range.last &&
         !tokens.is(range.first, {"[", "*", "..."});
}

bool is_in_array_size(const Program& program, int place) {
  const code::Tokens& tokens = program.tokens;
  const Statement* statement = program.outline.statement_at(place);
  if (statement == nullptr || statement->kind != Statement::Kind::declaration ||
      !tokens.is_in({"c", "cpp"}))
    return false;
  return std::ranges::any_of(tokens.split(statement->range, {","}), [&](Range part) {
    return tokens.find(part, {"["}) < place && place < tokens.find(part, {"=", "{", "("});
  });
}

}  // namespace snakecheck::fix
