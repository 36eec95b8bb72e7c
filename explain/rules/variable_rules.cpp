// Rules that put one of the program's variables in place of another.
#include <algorithm>
#include <map>
#include <set>

#include "explain/rules/expressions.h"
#include "explain/rules/rules.h"

namespace snakecheck::fix {
namespace {

using PlacesByName = std::map<std::string, std::vector<int>>;

PlacesByName variables_in(const Program& program, Range range) {
  PlacesByName places;
  for (int place = range.first; place <= range.last; ++place) {
    if (program.names.is_variable(place))
      places[program.tokens.text({place, place})].push_back(place);
  }
  return places;
}

// The places of all variables in the program's expressions.
std::vector<int> uses_of_variables(const Program& program) {
  std::vector<int> places;
  for (const Range range : expressions_of(program)) {
    for (int place = range.first; place <= range.last; ++place) {
      if (program.names.is_variable(place)) places.push_back(place);
    }
  }
  return places;
}

// How a variable is used: the member that it is asked for, `[` for a table, or else nothing.
std::string use_at(const code::Tokens& tokens, int place) {
  if (tokens.is(place + 1, {".", "->"})) return tokens.text({place + 1, place + 2});
  return tokens.is(place + 1, {"["}) ? "[" : "";
}

// Puts each variable that is used in the same way in place of each whose use `is_wanted`.
Changes with_variables_used_alike(const Program& program, bool (*is_wanted)(const std::string&)) {
  const code::Tokens& tokens = program.tokens;
  std::map<std::string, std::map<std::string, int>> users;
  for (int place = 0; place < tokens.size(); ++place) {
    if (program.names.is_variable(place))
      users[use_at(tokens, place)][tokens.text({place, place})] = place;
  }
  Changes found;
  for (const int place : uses_of_variables(program)) {
    const std::string use = use_at(tokens, place);
    if (!is_wanted(use)) continue;
    for (const auto& [name, other] : users[use]) {
      const bool is_same_kind =
          program.names.is_scalar(name) == program.names.is_scalar(tokens.word(place));
      if (is_same_kind && program.names.fit({other, other}, place))
        found.push_back({program.replacing(place, name)});
    }
  }
  return found;
}

// Such as `n` and `m`, or `nx` and `ny`: one is easily typed for the other.
bool are_siblings(const Program& program, int one, int other) {
  const code::Tokens& tokens = program.tokens;
  const std::string_view name = tokens.word(one);
  const std::string_view other_name = tokens.word(other);
  if (name.size() != other_name.size() ||
      program.names.is_scalar(name) != program.names.is_scalar(other_name))
    return false;
  const auto [letter, other_letter] = std::ranges::mismatch(name, other_name);
  if (letter == name.end() || !std::equal(letter + 1, name.end(), other_letter + 1)) return false;
  const auto [low, high] = std::minmax({std::tolower(*letter), std::tolower(*other_letter)});
  constexpr std::string_view kPairs = "xy ij jk mn cr hw lr ab uv es 01 12";
  return kPairs.find(std::string{static_cast<char>(low), static_cast<char>(high)}) !=
         std::string_view::npos;
}

}  // namespace

Changes sibling_variables(const Program& program) {
  const PlacesByName all = variables_in(program, {0, program.tokens.size() - 1});
  Changes found;
  for (const int place : uses_of_variables(program)) {
    for (const auto& [name, places] : all) {
      if (are_siblings(program, place, places[0]) &&
          program.names.fit({places[0], places[0]}, place))
        found.push_back({program.replacing(place, name)});
    }
  }
  return found;
}

// Two siblings change places in two expressions that follow each other, such as those for a row and
// a column.
Changes swapped_siblings(const Program& program) {
  const std::vector<int> uses = uses_of_variables(program);
  Changes found;
  for (const int one : uses) {
    const int line = program.tokens.line_at(program.tokens[one].begin);
    const auto is_next_sibling = [&](int other) {
      return other > one && are_siblings(program, one, other) &&
             program.tokens.line_at(program.tokens[other].begin) <= line + 1;
    };
    const auto other = std::ranges::find_if(uses, is_next_sibling);
    if (other != uses.end() && program.names.fit({*other, *other}, one))
      found.push_back(program.swapping({one, one}, {*other, *other}));
  }
  return found;
}

// A loop counts up to what another loop counts up to.
Changes other_counts(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  std::vector<int> counts;
  for (const int place : uses_of_variables(program)) {
    const bool is_compared =
        tokens.is(place - 1, {"<", "<="}) && tokens.is(place + 1, {";", ")", "&&"});
    const bool is_range = tokens.is(place - 2, {"range"}) && tokens.is(place + 1, {")"});
    if ((is_compared || is_range) &&
        program.outline.statement_at(place)->kind == Statement::Kind::loop)
      counts.push_back(place);
  }
  Changes found;
  for (const int place : counts) {
    for (const int other : counts) {
      if (program.names.fit({other, other}, place))
        found.push_back({program.replacing(place, tokens.text({other, other}))});
    }
  }
  return found;
}

Changes variables_for_numbers(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const Range range : expressions_of(program)) {
    for (int place = range.first; place <= range.last; ++place) {
      if (!tokens.is(place, code::Token::Kind::number) || tokens.is(place - 1, {"{", ",", "-"}))
        continue;
      for (const std::string& name : program.names.scalars_at(place))
        found.push_back({program.replacing(place, name)});
    }
  }
  return found;
}

Changes other_cells(const Program& program) {
  std::vector<std::pair<Range, Range>> cells;
  const auto is_coordinate = [&](Range item) {
    return program.is_operand(item) && is_computed(program.tokens, item);
  };
  for (const Arguments& arguments : arguments_of(program)) {
    const std::vector<Range>& items = arguments.items;
    if (items.size() >= 2 && is_coordinate(items[items.size() - 2]) && is_coordinate(items.back()))
      cells.emplace_back(items[items.size() - 2], items.back());
  }
  Changes found;
  for (const auto& [first, second] : cells) {
    for (const auto& [row, column] : cells) {
      if (!program.names.fit({row.first, column.last}, first.first)) continue;
      found.push_back({program.replacing(first, program.tokens.text(row)),
                       program.replacing(second, program.tokens.text(column))});
    }
  }
  return found;
}

// Two variables of one expression change places, wherever they stand in it.
Changes swapped_variables(const Program& program) {
  const auto has_parts = [&](int place) { return !use_at(program.tokens, place).empty(); };
  Changes found;
  for (const Range range : expressions_of(program)) {
    const PlacesByName variables = variables_in(program, range);
    for (const auto& [name, places] : variables) {
      for (const auto& [other, other_places] : variables) {
        if (name >= other || has_parts(places[0]) != has_parts(other_places[0])) continue;
        Change& swap = found.emplace_back();
        for (const int place : places) swap.push_back(program.replacing(place, other));
        for (const int place : other_places) swap.push_back(program.replacing(place, name));
      }
    }
  }
  return found;
}

// Another object that is asked for the same member.
Changes other_owners(const Program& program) {
  return with_variables_used_alike(program, [](const std::string& use) { return use.size() > 1; });
}

Changes other_variables(const Program& program) {
  return with_variables_used_alike(program, [](const std::string& use) { return use.size() <= 1; });
}

// `a[p.x][y]` may have been meant as `a[p.x][p.y]`, and the other way round.
Changes other_holders(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const Arguments& arguments : arguments_of(program)) {
    if (arguments.items.size() != 2) continue;
    for (const int side : {0, 1}) {
      const Range member = arguments.items[side];
      const Range bare = arguments.items[1 - side];
      if (bare.first != bare.last || !program.names.is_variable(bare.first) ||
          !tokens.selects_member(member.last - 1))
        continue;
      found.push_back({program.replacing(
          bare, tokens.text({member.first, member.last - 1}) + tokens.text(bare))});
      found.push_back({program.replacing(member, tokens.text({member.last, member.last}))});
    }
  }
  return found;
}

}  // namespace snakecheck::fix
