// Rules for arithmetic: an operand more or less, a bound, a modulus, and the two numbers of a cell.
#include <optional>

#include <fmt/format.h>

#include "explain/rules/expressions.h"
#include "explain/rules/rules.h"

namespace snakecheck::fix {
namespace {

Changes with_puzzles_bounds(const Program& program, bool of_single_names) {
  Changes found;
  for (const Range bound : bounds_of(program)) {
    if ((bound.first == bound.last) != of_single_names) continue;
    for (const int limit : program.constants.loop_bounds)
      found.push_back({program.replacing(bound, std::to_string(limit))});
  }
  return found;
}

// Puts `start` and a sum that goes round in place of a range.
void add_wrapped(const Program& program, Range range, const std::string& start,
                 const std::string& sum, Changes& found) {
  for (const int modulus : program.constants.moduli) {
    found.push_back({program.replacing(range, fmt::format("{}({}) % {}", start, sum, modulus))});
    found.push_back(
        {program.replacing(range, fmt::format("{0}({1} + {2}) % {2}", start, sum, modulus))});
  }
}

// The last two items of each list of arguments that has as many.
std::vector<std::pair<Range, Range>> last_pairs_of(const Program& program) {
  std::vector<std::pair<Range, Range>> pairs;
  for (const Arguments& arguments : arguments_of(program)) {
    const std::vector<Range>& items = arguments.items;
    if (items.size() >= 2) pairs.emplace_back(items[items.size() - 2], items.back());
  }
  return pairs;
}

}  // namespace

Changes dropped_ones(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const int place : program.places) {
    const bool follows_operand =
        !tokens.is(place - 2, code::Token::Kind::sign) || tokens.is(place - 2, {")", "]"});
    if (tokens.is(place, {"1"}) && tokens.is(place - 1, {"+", "-"}) && follows_operand &&
        !tokens.is(place + 1, {"*", "/", "%", "//"}))
      found.push_back({program.replacing({place - 2, place}, std::string(tokens.word(place - 2)))});
  }
  // One line may have the same slip twice, as for a row and a column.
  for (std::size_t i = 1, count = found.size(); i < count; ++i) {
    const Edit one = found[i - 1][0];
    const Edit other = found[i][0];
    if (tokens.line_at(one.begin) == tokens.line_at(other.begin) && one.end <= other.begin)
      found.push_back({one, other});
  }
  return found;
}

Changes added_ones(const Program& program) {
  Changes found;
  for (const Range value : values_of(program)) {
    for (const int step : {1, -1})
      found.push_back({program.replacing(value, program.plus(value, step))});
  }
  return found;
}

Changes dropped_operands(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const Range value : values_of(program)) {
    const std::vector<Range> operands = tokens.split(value, {"+", "-"});
    for (std::size_t i = 1; i < operands.size(); ++i) {
      const Range before = operands[i - 1];
      if (before.first > before.last) continue;
      found.push_back({program.replacing({before.first, operands[i].last}, tokens.text(before))});
      if (i == 1) {
        found.push_back(
            {program.replacing({before.first, operands[i].last}, tokens.text(operands[i]))});
      }
    }
  }
  return found;
}

Changes further_operands(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const Range value : values_of(program)) {
    if (!program.is_operand(value) || tokens.is(value.last, {")"})) continue;
    for (const std::string& name : program.names.scalars_at(value.first)) {
      for (const char* sign : {" - ", " + "})
        found.push_back({program.replacing(value, tokens.text(value) + sign + name)});
    }
  }
  return found;
}

Changes puzzles_bounds(const Program& program) { return with_puzzles_bounds(program, false); }

// A single name is mostly what is bounded, and not the bound.
Changes puzzles_bounds_for_names(const Program& program) {
  return with_puzzles_bounds(program, true);
}

Changes wrapped_values(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const Range value : values_of(program)) {
    if (program.is_operand(value) || sides_of(tokens, value).size() > 1) continue;
    // A modulus that it has already is replaced.
    Range sum{value.first, tokens.find(value, {"%"}) - 1};
    if (tokens[sum.first].partner == sum.last) sum = {sum.first + 1, sum.last - 1};
    add_wrapped(program, value, "", tokens.text(sum), found);
  }
  for (const auto& [whole, target, sign, value] : assignments_of(program)) {
    if (tokens.is(sign, {"="})) continue;
    const std::string name = tokens.text(target);
    const std::string step = value.first > value.last ? "1" : program.bracketed(value);
    add_wrapped(program, whole, name + " = ",
                fmt::format("{} {} {}", name, tokens.word(sign)[0], step), found);
  }
  return found;
}

Changes wrapped_indexes(const Program& program) {
  Changes found;
  for (const auto& [open, items, is_size] : arguments_of(program)) {
    if (!program.tokens.is(open, {"["}) || items.size() != 1 || is_size ||
        !is_computed(program.tokens, items[0]))
      continue;
    for (const int modulus : program.constants.moduli) {
      found.push_back({program.replacing(
          items[0], fmt::format("{} % {}", program.bracketed(items[0]), modulus))});
    }
  }
  return found;
}

// Only in Python is a remainder never negative.
Changes positive_remainders(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const int first : program.places) {
    const bool starts_operand =
        program.names.is_variable(first) ||
        (tokens.is(first, {"("}) && tokens.is(first - 1, code::Token::Kind::sign));
    if (program.is_python() || !starts_operand || tokens.is(first - 1, {"*", "/", "%"})) continue;
    const int sign = code::end_of_operand(tokens, first) + 1;
    if (!tokens.is(sign, {"%"})) continue;
    const Range modulus{sign + 1, code::end_of_operand(tokens, sign + 1)};
    const Range whole{first, modulus.last};
    found.push_back({program.replacing(
        whole, fmt::format("({0} + {1}) % {1}", tokens.text(whole), tokens.text(modulus)))});
  }
  return found;
}

// Rows and columns count from 0 or from 1.
Changes other_corners(const Program& program) {
  Changes found;
  for (const auto& [row, column] : last_pairs_of(program)) {
    const std::string own = program.tokens.text(row);
    if ((own != "0" && own != "1") || program.tokens.text(column) != own) continue;
    const char* other = own == "0" ? "1" : "0";
    found.push_back({program.replacing(row, other), program.replacing(column, other)});
  }
  return found;
}

Changes swapped_arguments(const Program& program) {
  Changes found;
  for (const auto& [first, second] : last_pairs_of(program))
    found.push_back(program.swapping(first, second));
  return found;
}

Changes shifted_arguments(const Program& program) {
  Changes found;
  for (const auto& [row, column] : last_pairs_of(program)) {
    if (!is_computed(program.tokens, row) || !is_computed(program.tokens, column)) continue;
    for (const int step : {1, -1}) {
      found.push_back({program.replacing(row, program.plus(row, step)),
                       program.replacing(column, program.plus(column, step))});
    }
  }
  return found;
}

}  // namespace snakecheck::fix
