// Rules for a program's decisions: a term more or less, another order, or a new `if`.
#include <set>

#include <fmt/format.h>

#include "explain/rules/expressions.h"
#include "explain/rules/gaps.h"
#include "explain/rules/rules.h"
#include "explain/rules/terms.h"

namespace snakecheck::fix {
namespace {

// The simple operands that a condition compares, and those that it indexes with.
std::set<std::string> compared_in(const Program& program, Range range) {
  const code::Tokens& tokens = program.tokens;
  const code::Words signs{"<", "<=", ">", ">=", "[", "]"};
  std::set<std::string> operands;
  for (int place = range.first; place <= range.last; ++place) {
    if (!program.names.is_variable(place)) continue;
    const int last = tokens.is(place + 1, {"."}) ? place + 2 : place;
    if (program.is_operand({place, last}) &&
        (tokens.is(place - 1, signs) || tokens.is(last + 1, signs)))
      operands.insert(tokens.text({place, last}));
  }
  return operands;
}

// The terms of the program's other conditions that could stand at a place, and their opposites.
std::set<std::string> terms_that_fit(const Program& program, const std::vector<Junction>& junctions,
                                     int place) {
  constexpr int kMostTokens = 24;
  std::set<std::string> terms;
  for (const Junction& junction : junctions) {
    for (const Range term : junction.terms) {
      if (term.last - term.first < kMostTokens && !junction.whole.holds(place) &&
          program.names.fit(term, place))
        terms.insert({program.tokens.text(term), negated(program, term)});
    }
  }
  return terms;
}

// A junction keeps its own word, so that no precedence changes its meaning.
void add_term(const Program& program, const Junction& junction, const std::string& term,
              Changes& found) {
  for (const char* joint : {conjunction(program), disjunction(program)}) {
    if (junction.terms.size() == 1 || program.tokens.is(junction.terms[0].last + 1, {joint}))
      found.push_back(with_term_before(program, junction.whole, term, joint));
  }
}

Changes with_further_bounds(const Program& program, bool of_lone_terms) {
  Changes found;
  for (const Junction& junction : junctions_of(program)) {
    if ((junction.terms.size() == 1) != of_lone_terms) continue;
    for (const std::string& operand : compared_in(program, junction.whole)) {
      for (const char* test : {" > 0", " >= 0", " < 0", " < 1"})
        add_term(program, junction, operand + test, found);
    }
  }
  return found;
}

}  // namespace

Changes endless_loops(const Program& program) {
  Changes found;
  for (const auto& [range, statement] : program.outline.conditions) {
    const bool is_constant = range.first == range.last && !program.names.is_variable(range.first);
    if (program.outline.statements[statement].kind == Statement::Kind::loop && !is_constant)
      found.push_back({program.replacing(range, always_true(program))});
  }
  return found;
}

Changes dropped_terms(const Program& program) {
  Changes found;
  for (const auto& [whole, terms] : junctions_of(program)) {
    for (std::size_t i = 1; i < terms.size(); ++i) {
      const Range both{terms[i - 1].first, terms[i].last};
      found.push_back({program.replacing(both, program.tokens.text(terms[i]))});
      found.push_back({program.replacing(both, program.tokens.text(terms[i - 1]))});
    }
  }
  return found;
}

// A comparison has no need of this: it gets its opposite sign.
Changes negated_terms(const Program& program) {
  Changes found;
  for (const Junction& junction : junctions_of(program)) {
    for (const Range term : junction.terms) {
      if (sides_of(program.tokens, term).size() == 1)
        found.push_back({program.replacing(term, negated(program, term))});
    }
  }
  return found;
}

// Each term in turn goes to the end, behind the tests that make it safe.
Changes reordered_terms(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const auto& [whole, terms] : junctions_of(program)) {
    for (std::size_t i = 0; i + 1 < terms.size(); ++i) {
      const std::string moved =
          fmt::format("{} {} {}", tokens.text({terms[i + 1].first, whole.last}),
                      tokens.word(terms[i].last + 1), tokens.text(terms[i]));
      found.push_back({program.replacing({terms[i].first, whole.last}, moved)});
    }
  }
  return found;
}

// `a and b` becomes `not a or b`, for when a failed guard is itself the answer, and the other way
// round.
Changes inverted_guards(const Program& program) {
  Changes found;
  for (const auto& [whole, terms] : junctions_of(program)) {
    if (terms.size() != 2) continue;
    const int joint = terms[0].last + 1;
    const bool is_conjunction = program.tokens.is(joint, {conjunction(program)});
    found.push_back(
        {program.replacing(terms[0], negated(program, terms[0])),
         program.replacing(joint, is_conjunction ? disjunction(program) : conjunction(program))});
  }
  return found;
}

// Brackets around two terms that `or` joins, next to an `and`.
Changes grouped_terms(const Program& program) {
  Changes found;
  for (const auto& [whole, terms] : junctions_of(program)) {
    if (program.tokens.find(whole, {conjunction(program)}) > whole.last) continue;
    for (std::size_t i = 1; i < terms.size(); ++i) {
      const Range both{terms[i - 1].first, terms[i].last};
      if (program.tokens.is(terms[i].first - 1, {disjunction(program)}))
        found.push_back({program.replacing(both, program.bracketed(both))});
    }
  }
  return found;
}

// An answer may hold only if nothing is left over: a container is empty, or a counter is 0.
Changes tests_for_leftovers(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  const auto tests_at = [&](int place) {
    std::set<std::string> tests;
    for (const int use : program.places) {
      if (!program.names.is_variable(use) || !program.names.fit({use, use}, place)) continue;
      const std::string name(tokens.word(use));
      if (tokens.is(use + 2, {"pop", "pop_back", "poll", "popleft", "shift", "pop_front"}))
        tests.insert(is_empty(program, name));
      if (tokens.is(use + 1, {"--", "-="}) || tokens.is(use - 1, {"--"}))
        tests.insert(name + " == 0");
    }
    return tests;
  };
  Changes found;
  for (const int place : program.places) {
    if (!tokens.is(place - 1, {"return"}) || !tokens.is(place, {"True", "true", "1"}) ||
        program.outline.statement_at(place)->range.last > place + 1)
      continue;
    for (const std::string& test : tests_at(place))
      found.push_back({program.replacing(place, test)});
  }
  for (const Junction& junction : junctions_of(program)) {
    for (const std::string& test : tests_at(junction.whole.first))
      add_term(program, junction, test, found);
  }
  for (const int place : program.places) {
    const bool chooses = tokens.is(place + 1, {"?", "else"}) && tokens.is(place - 1, {"(", "if"});
    if (!chooses || !program.names.is_variable(place)) continue;
    for (const std::string& test : tests_at(place))
      found.push_back(with_term_before(program, {place, place}, test, conjunction(program)));
  }
  return found;
}

Changes further_bounds(const Program& program) { return with_further_bounds(program, false); }
Changes second_bounds(const Program& program) { return with_further_bounds(program, true); }

Changes further_comparisons(const Program& program) {
  Changes found;
  for (const Junction& junction : junctions_of(program)) {
    const std::set<std::string> operands = compared_in(program, junction.whole);
    for (const std::string& operand : operands) {
      for (const std::string& other : operands) {
        for (const char* sign : {" < ", " <= ", " > ", " >= "}) {
          if (operand < other) add_term(program, junction, operand + sign + other, found);
        }
      }
    }
  }
  return found;
}

Changes repeated_terms(const Program& program) {
  const std::vector<Junction> junctions = junctions_of(program);
  Changes found;
  for (const Junction& junction : junctions) {
    for (const std::string& term : terms_that_fit(program, junctions, junction.whole.first))
      add_term(program, junction, term, found);
  }
  return found;
}

Changes new_ifs(const Program& program) {
  const std::vector<Junction> junctions = junctions_of(program);
  Changes found;
  for (const Statement& statement : program.outline.statements) {
    if (!fits_under_if(program, statement)) continue;
    for (const std::string& term : terms_that_fit(program, junctions, statement.range.first))
      found.push_back(under_if(program, statement, term));
  }
  return found;
}

// A statement just before an `if` may be meant for only one of its two outcomes.
Changes shared_conditions(const Program& program) {
  const code::Outline& outline = program.outline;
  Changes found;
  for (const auto& [range, number] : outline.conditions) {
    const Statement& branch = outline.statements[number];
    const Statement* before = outline.statement_at(branch.range.first - 1);
    if (branch.kind != Statement::Kind::branch || before == nullptr ||
        before->block != branch.block || !fits_under_if(program, *before))
      continue;
    found.push_back(under_if(program, *before, negated(program, range)));
    found.push_back(under_if(program, *before, program.tokens.text(range)));
  }
  return found;
}

// A `break` leaves only the inner loop, though the flag that is set before it is meant for both.
Changes tests_of_flags(const Program& program) {
  const code::Outline& outline = program.outline;
  Changes found;
  for (const Assignment& flag : assignments_of(program)) {
    const Statement& statement = *outline.statement_at(flag.sign);
    const int number = outline.block_of(statement).loop;
    const std::string value = program.tokens.text(flag.value);
    const bool is_set = value == "true" || value == "True" || value == "1";
    const bool is_cleared = value == "false" || value == "False" || value == "0";
    if (number == code::kNone || !(is_set || is_cleared) ||
        !program.tokens.is(statement.range.last + 1, {"break"}))
      continue;
    const Statement& loop = outline.statements[number];
    if (outline.block_of(loop).loop == code::kNone || !is_open(program, {&loop, true})) continue;
    const std::string test =
        is_set ? program.tokens.text(flag.target) : negated(program, flag.target);
    const char* form = program.is_python() ? "if {0}:\n{1}break" : "if ({0}) break;";
    found.push_back({insertion(program, {&loop, true},
                               fmt::format(fmt::runtime(form), test, indent_step(program)))});
  }
  return found;
}

}  // namespace snakecheck::fix
