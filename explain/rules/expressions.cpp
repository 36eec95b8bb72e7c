#include "explain/rules/expressions.h"

#include <algorithm>

namespace snakecheck::fix {
namespace {

void add_junctions(const code::Tokens& tokens, Range range, std::vector<Junction>& all) {
  if (range.first > range.last) return;
  const std::vector<Range> terms = tokens.split(range, {"&&", "||", "and", "or"});
  all.push_back({range, terms});
  for (const Range term : terms) {
    const int open = term.first + (tokens.is(term.first, {"!", "not"}) ? 1 : 0);
    if (tokens.is(open, {"("}) && tokens[open].partner == term.last)
      add_junctions(tokens, {open + 1, term.last - 1}, all);
  }
}

Range without_semicolon(const code::Tokens& tokens, Range range) {
  return {range.first, tokens.is(range.last, {";"}) ? range.last - 1 : range.last};
}

void add_assignment(const code::Tokens& tokens, Range range, std::vector<Assignment>& all) {
  const int sign = tokens.find(range, {"=", "+=", "-=", "*=", "++", "--"});
  if (sign > range.last) return;
  if (sign == range.first) {
    all.push_back({range, {sign + 1, range.last}, sign, {0, -1}});
  } else {
    all.push_back({range, {range.first, sign - 1}, sign, {sign + 1, range.last}});
  }
}

// Each item of `a, b`, and each branch of `c ? a : b` or `a if c else b`.
void add_values(const code::Tokens& tokens, Range list, std::vector<Range>& all) {
  for (Range item : tokens.split(list, {","})) {
    if (const int question = tokens.find(item, {"?"}); question < item.last) {
      for (const Range branch : tokens.split({question + 1, item.last}, {":"}))
        add_values(tokens, branch, all);
    } else if (const int choice = tokens.find(item, {"if"}); choice < item.last) {
      add_values(tokens, {item.first, choice - 1}, all);
      add_values(tokens, {tokens.find(item, {"else"}) + 1, item.last}, all);
    } else if (is_computed(tokens, item)) {
      all.push_back(item);
    }
  }
}

std::vector<Range> compared_sides(const Program& program) {
  std::vector<Range> all;
  for (const Junction& junction : junctions_of(program)) {
    for (const Range term : junction.terms) {
      const std::vector<Range> sides = sides_of(program.tokens, term);
      if (sides.size() > 1) all.insert(all.end(), sides.begin(), sides.end());
    }
  }
  return all;
}

}  // namespace

std::vector<Junction> junctions_of(const Program& program) {
  std::vector<Junction> all;
  for (const code::Condition& condition : program.outline.conditions) {
    const Range range = condition.range;
    if (range.first < range.last || program.names.is_variable(range.first))
      add_junctions(program.tokens, range, all);
  }
  for (const Range test : program.outline.tests) add_junctions(program.tokens, test, all);
  return all;
}

std::vector<Assignment> assignments_of(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  std::vector<Assignment> all;
  for (const Statement& statement : program.outline.statements) {
    if (!program.is_editable(statement.range.first)) continue;
    const Range range = without_semicolon(tokens, statement.range);
    if (const Range start = code::start_of_for(tokens, statement); start.first <= start.last) {
      add_assignment(tokens, start, all);
    } else if (program.is_simple(statement)) {
      add_assignment(tokens, range, all);
    } else if (statement.kind == Statement::Kind::declaration && !statement.has_blocks) {
      for (const Range part : tokens.split(range, {","})) add_assignment(tokens, part, all);
    }
  }
  return all;
}

std::vector<Arguments> arguments_of(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  std::vector<Arguments> all;
  for (const int open : program.places) {
    const bool is_block = tokens.is(open, {"{"}) && !tokens.is(open - 1, {"(", ",", "[", "]"});
    const bool is_header =
        tokens.is(open - 1, {"if", "while", "for", "switch", "catch"}) && !program.is_python();
    const bool is_later_index = tokens.is(open - 1, {"]"}) && !tokens.is(open, {"{"});
    if (!tokens.opens(open) || is_block || is_header || is_later_index) continue;
    if (tokens.find({open + 1, tokens[open].partner - 1}, {"for"}) < tokens[open].partner) continue;

    std::vector<Range> items = code::items_of(tokens, open);
    for (int next = tokens.after(open); tokens.is(open, {"["}) && tokens.is(next, {"["});
         next = tokens.after(next)) {
      items.push_back({next + 1, tokens[next].partner - 1});
    }
    std::erase_if(items, [](Range item) { return item.first > item.last; });
    const bool is_size = tokens.is(open - 1, {"range", "Array"}) || tokens.is(open - 2, {"new"}) ||
                         is_in_array_size(program, open + 1);
    all.push_back({open, items, is_size});
  }
  return all;
}

std::vector<Range> values_of(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  std::vector<Range> all;
  for (const Range side : compared_sides(program)) add_values(tokens, side, all);
  for (const Assignment& assignment : assignments_of(program))
    add_values(tokens, assignment.value, all);
  for (const Statement& statement : program.outline.statements) {
    const Range range = without_semicolon(tokens, statement.range);
    if (statement.kind == Statement::Kind::jump)
      add_values(tokens, {range.first + 1, range.last}, all);
    if (!program.is_simple(statement) || tokens.find(range, {"cout"}) > range.last) continue;
    const std::vector<Range> printed = tokens.split(range, {"<<"});
    for (std::size_t i = 1; i < printed.size(); ++i) {
      if (!tokens.is(printed[i].last, {"endl"})) add_values(tokens, printed[i], all);
    }
  }
  for (const Arguments& arguments : arguments_of(program)) {
    for (const Range item : arguments.items) add_values(tokens, item, all);
  }
  return all;
}

std::vector<Range> bounds_of(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  std::vector<Range> all = compared_sides(program);
  std::erase_if(all, [&](Range side) {
    return tokens.is(side.first - 1, {"!=", "!=="}) || tokens.is(side.last + 1, {"!=", "!=="});
  });
  for (const Assignment& assignment : assignments_of(program)) {
    const Range value = assignment.value;
    if (!program.is_operand(value)) all.push_back(value);
    if (tokens.is(value.first, {"["})) all.push_back({tokens.find(value, {"*"}) + 1, value.last});
  }
  for (const Arguments& arguments : arguments_of(program)) {
    if (arguments.is_size) all.insert(all.end(), arguments.items.begin(), arguments.items.end());
  }
  std::erase_if(all, [&](Range range) { return !is_computed(tokens, range); });
  return all;
}

std::vector<Range> expressions_of(const Program& program) {
  std::vector<Range> all;
  for (const code::Condition& condition : program.outline.conditions)
    all.push_back(condition.range);
  for (const Statement& statement : program.outline.statements) {
    if (!program.is_editable(statement.range.first) || !program.outline.block_of(statement).runs)
      continue;
    Range range = without_semicolon(program.tokens, statement.range);
    if (program.is_python() && program.tokens.is(range.first, {"for"})) {
      all.push_back(
          {program.tokens.find(range, {"in"}) + 1, program.tokens.find(range, {":"}) - 1});
    }
    if (statement.kind == Statement::Kind::declaration)
      range.first = program.tokens.find(range, {"="});
    if (!statement.has_blocks) all.push_back(range);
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

std::vector<Range> sides_of(const code::Tokens& tokens, Range term) {
  return tokens.split(term, {"<", "<=", ">", ">=", "==", "!=", "===", "!=="});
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
