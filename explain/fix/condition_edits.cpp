// Edits that add to a program's decisions: a guard, a further term, another order, or a new `if`.
#include <set>

#include <fmt/format.h>

#include "explain/fix/rules.h"

namespace snakecheck::fix {
namespace {

using code::Range;
using code::Statement;

// Terms that `and` or `or` join, or one alone.
struct Junction {
  Range whole;
  std::vector<Range> terms;
};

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

std::vector<Junction> junctions_of(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  std::vector<Junction> all;
  for (const code::Condition& condition : program.outline.conditions) {
    if (!tokens.is(condition.range.first, {"true", "True", "1"}) ||
        condition.range.last > condition.range.first) {
      add_junctions(tokens, condition.range, all);
    }
  }
  for (const Range test : program.outline.tests) add_junctions(tokens, test, all);
  return all;
}

const char* conjunction(const code::Tokens& tokens) {
  return tokens.is_in({"python"}) ? "and" : "&&";
}
const char* disjunction(const code::Tokens& tokens) {
  return tokens.is_in({"python"}) ? "or" : "||";
}

std::string negated(const code::Tokens& tokens, const std::string& term) {
  return (tokens.is_in({"python"}) ? "not (" : "!(") + term + ")";
}

std::string is_not_empty(const code::Tokens& tokens, const std::string& container) {
  if (tokens.is_in({"python"})) return container;
  if (tokens.is_in({"java"})) return "!" + container + ".isEmpty()";
  return tokens.is_in({"javascript"}) ? container + ".length > 0" : "!" + container + ".empty()";
}

// Tests that make `container[index]` safe.
std::vector<std::string> index_tests(const Program& program, const std::string& container,
                                     Range index, bool is_call) {
  const code::Tokens& tokens = program.tokens;
  const std::string place = tokens.text(index);
  if (place == "0" || place == "-1") return {is_not_empty(tokens, container)};
  std::vector<std::string> tests;
  if (tokens.is_in({"python"})) {
    tests = {fmt::format("{} < len({})", place, container),
             fmt::format("{} in {}", place, container)};
  } else if (tokens.is_in({"java", "javascript"})) {
    tests = {fmt::format("{} < {}.{}", place, container, is_call ? "size()" : "length")};
    if (is_call)
      tests.push_back(fmt::format("{}.{}({})", container,
                                  tokens.is_in({"java"}) ? "containsKey" : "has", place));
  } else if (tokens.is_in({"cpp"})) {
    tests = {fmt::format("{} < (int){}.size()", place, container)};
  }
  tests.push_back(place + " >= 0");
  return tests;
}

// A test for each front and index that the tokens read. `bounds` are for an index below a variable.
struct GuardTests {
  std::vector<std::string> likely;
  std::vector<std::string> bounds;
};

GuardTests guard_tests(const Program& program, Range range) {
  const code::Tokens& tokens = program.tokens;
  GuardTests tests;
  for (int place = range.first; place < range.last; ++place) {
    if (!program.names.is_variable(place)) continue;
    const std::string name(tokens.word(place));
    const bool is_member = tokens.is(place + 1, {"."});
    if (is_member &&
        tokens.is(place + 2, {"front", "back", "top", "peek", "peekFirst", "peekLast", "getFirst",
                              "getLast", "element", "pop", "popleft", "poll"})) {
      tests.likely.push_back(is_not_empty(tokens, name));
    }
    const bool is_call = is_member && tokens.is(place + 2, {"get", "at", "charAt"});
    const int open = place + (is_call ? 3 : 1);
    if (!tokens.is(open, {is_call ? "(" : "["}) || tokens[open].partner <= open + 1) continue;
    const Range index{open + 1, tokens[open].partner - 1};
    if (tokens.find(index, {"++", "--", ":", ","}) <= index.last) continue;
    std::ranges::copy(index_tests(program, name, index, is_call), std::back_inserter(tests.likely));
    if (index.first != index.last || !program.names.is_variable(index.first)) continue;
    for (const std::string& bound : program.names.scalars_at(place))
      tests.bounds.push_back(tokens.text(index) + " < " + bound);
  }
  return tests;
}

// The simple operands that a condition compares, and those that it indexes with.
std::set<std::string> compared_in(const Program& program, Range range) {
  const code::Tokens& tokens = program.tokens;
  const code::Words signs{"<", "<=", ">", ">=", "[", "]"};
  std::set<std::string> operands;
  for (int place = range.first; place <= range.last; ++place) {
    if (!program.names.is_variable(place)) continue;
    const int last = tokens.is(place + 1, {"."}) ? place + 2 : place;
    const bool is_whole = code::end_of_operand(tokens, place) == last;
    if (is_whole && (tokens.is(place - 1, signs) || tokens.is(last + 1, signs)))
      operands.insert(tokens.text({place, last}));
  }
  return operands;
}

// The terms of the program's other conditions that could stand at a place.
std::set<std::string> terms_that_fit(const Program& program, const std::vector<Junction>& junctions,
                                     int place) {
  std::set<std::string> terms;
  for (const Junction& junction : junctions) {
    for (const Range term : junction.terms) {
      if (term.last - term.first < 24 && !junction.whole.holds(place) &&
          program.names.fit(term, place))
        terms.insert(program.tokens.text(term));
    }
  }
  return terms;
}

Candidate before(const code::Tokens& tokens, Range range, const std::string& start, int cost) {
  return {{replacing(tokens, {range.first, range.first},
                     start + " " + std::string(tokens.word(range.first)))},
          cost};
}

}  // namespace

Candidates guards(const Program& program) {
  Candidates found;
  const std::string joint = std::string(" ") + conjunction(program.tokens);
  for (const Junction& junction : junctions_of(program)) {
    for (const Range term : junction.terms) {
      const GuardTests tests = guard_tests(program, term);
      for (const std::string& test : tests.likely)
        found.push_back(before(program.tokens, term, test + joint, kSlip + 7));
      for (const std::string& test : tests.bounds)
        found.push_back(before(program.tokens, term, test + joint, kOversight + 9));
    }
  }
  return found;
}

Candidates further_terms(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  const std::vector<Junction> junctions = junctions_of(program);
  Candidates found;
  for (const Junction& junction : junctions) {
    const auto offer = [&](const std::string& term, int cost) {
      for (const char* joint : {conjunction(tokens), disjunction(tokens)}) {
        // A junction keeps its own word, so that no precedence changes its meaning.
        if (junction.terms.size() > 1 && !tokens.is(junction.terms[0].last + 1, {joint})) continue;
        found.push_back(before(tokens, junction.whole, term + " " + joint, cost));
      }
    };
    const std::set<std::string> operands = compared_in(program, junction.whole);
    const int cost = junction.terms.size() > 1 ? kOversight + 2 : kGuess + 4;
    for (const std::string& operand : operands) {
      for (const char* test : {" > 0", " >= 0", " < 0", " < 1"}) offer(operand + test, cost);
      for (const std::string& other : operands) {
        for (const char* sign : {" < ", " <= ", " > ", " >= "}) {
          if (operand < other) offer(operand + sign + other, cost + 4);
        }
      }
    }
    for (const std::string& term : terms_that_fit(program, junctions, junction.whole.first)) {
      offer(term, kLongShot);
      offer(negated(tokens, term), kLongShot + 1);
    }
  }
  return found;
}

Candidates reordered_terms(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Candidates found;
  for (const auto& [whole, terms] : junctions_of(program)) {
    // Each term in turn goes to the end, behind the tests that make it safe.
    for (std::size_t i = 0; i + 1 < terms.size(); ++i) {
      const std::string moved =
          fmt::format("{} {} {}", tokens.text({terms[i + 1].first, whole.last}),
                      tokens.word(terms[i].last + 1), tokens.text(terms[i]));
      found.push_back({{replacing(tokens, {terms[i].first, whole.last}, moved)}, kSlip + 6});
    }
  }
  return found;
}

Candidates new_ifs(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  const std::vector<Junction> junctions = junctions_of(program);
  Candidates found;
  for (const Statement& statement : program.outline.statements) {
    const code::Block& block = program.outline.block_of(statement);
    const Range range = statement.range;
    if (statement.kind != Statement::Kind::simple || statement.has_blocks || !block.is_list ||
        !tokens.starts_line(range.first) || !program.names.repeats(block)) {
      continue;
    }
    const auto offer = [&](const std::string& test, int cost) {
      found.push_back(before(tokens, range,
                             tokens.is_in({"python"})
                                 ? "if " + test + ":\n" + tokens.indent_of(range.first) + "   "
                                 : "if (" + test + ")",
                             cost));
    };
    for (const std::string& test : guard_tests(program, range).likely) offer(test, kGuess + 2);
    for (const std::string& term : terms_that_fit(program, junctions, range.first)) {
      offer(term, kLongShot + 2);
      offer(negated(tokens, term), kLongShot + 2);
    }
  }
  return found;
}

}  // namespace snakecheck::fix
