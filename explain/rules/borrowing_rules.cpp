// Rules that borrow a small part of the reference.
#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <re2/re2.h>

#include "explain/rules/expressions.h"
#include "explain/rules/gaps.h"
#include "explain/rules/lender.h"
#include "explain/rules/rules.h"
#include "explain/rules/terms.h"

namespace snakecheck::fix {
namespace {

// Ranges that are replaced together.
using Parts = std::vector<Range>;

// Between two long programs, each part would be tried in each place.
constexpr std::size_t kMostOfARule = 1500;

// Each of the program's own parts, with each of the reference's of the same kind in its place.
Changes exchanged(const Program& program, std::vector<Parts> (*parts_of)(const Program&),
                  bool needs_same_start = false) {
  if (!program.lessons.model) return {};
  const Lender lender(program);
  const std::vector<Parts> offers = parts_of(lender.reference());
  Changes found;
  for (const Parts& own : parts_of(program)) {
    for (const Parts& offer : offers) {
      if (found.size() > kMostOfARule) return found;
      for (const std::vector<std::string>& texts : lender.texts_of(offer, own.back().first)) {
        if (needs_same_start && texts.front() != program.tokens.text(own.front())) continue;
        Change& change = found.emplace_back();
        for (std::size_t i = needs_same_start ? 1 : 0; i < own.size(); ++i)
          change.push_back(program.replacing(own[i], texts[i]));
      }
    }
  }
  return found;
}

std::vector<Parts> conditions_of(const Program& program, Statement::Kind kind) {
  std::vector<Parts> all;
  for (const auto& [range, statement] : program.outline.conditions) {
    if (program.outline.statements[statement].kind == kind && program.is_editable(range.first))
      all.push_back({range});
  }
  return all;
}

std::vector<Assignment> plain_assignments_of(const Program& program) {
  std::vector<Assignment> all = assignments_of(program);
  std::erase_if(all, [&](const Assignment& one) {
    return one.value.first > one.value.last || !is_computed(program.tokens, one.value);
  });
  return all;
}

// What is assigned or returned.
std::vector<Parts> results_of(const Program& program) {
  std::vector<Parts> all;
  for (const Assignment& one : plain_assignments_of(program)) all.push_back({one.value});
  for (const Range value : values_of(program)) {
    if (program.tokens.is(value.first - 1, {"return"})) all.push_back({value});
  }
  return all;
}

std::vector<Parts> pairs_of_values(const Program& program) {
  const std::vector<Assignment> assignments = plain_assignments_of(program);
  const auto block_of = [&](std::size_t i) {
    return program.outline.statement_at(assignments[i].sign)->block;
  };
  std::vector<Parts> all;
  for (std::size_t i = 1; i < assignments.size(); ++i) {
    if (block_of(i - 1) == block_of(i))
      all.push_back({assignments[i - 1].value, assignments[i].value});
  }
  return all;
}

// The counter, its start and its condition.
std::vector<Parts> counting_loops_of(const Program& program) {
  std::vector<Parts> all;
  for (const auto& [condition, statement] : program.outline.conditions) {
    const Range start = code::start_of_for(program.tokens, program.outline.statements[statement]);
    const int sign = program.tokens.find(start, {"="});
    if (sign < start.last) all.push_back({{sign - 1, sign - 1}, {sign + 1, start.last}, condition});
  }
  return all;
}

// The function, and its arguments.
std::vector<Parts> calls_of(const Program& program) {
  std::vector<Parts> all;
  for (const Statement& statement : program.outline.statements) {
    const int name = statement.range.first;
    const int close = program.tokens[name + 1].partner;
    if (program.is_simple(statement) && program.tokens.is(name + 1, {"("}) && close > name + 2)
      all.push_back({{name, name}, {name + 2, close - 1}});
  }
  return all;
}

// A statement with no blocks, or an `if` that holds one or two such and has no `else`.
bool may_be_missing(const Program& program, const Statement& statement) {
  if (program.is_simple(statement))
    return !program.tokens.is(statement.range.first, {"scanf", "cin"});
  const std::vector<const code::Block*> blocks = program.blocks_of(statement);
  if (!program.tokens.is(statement.range.first, {"if"}) || blocks.size() != 1) return false;
  const std::vector<int>& inside = blocks.front()->statements;
  return inside.size() <= (program.is_python() ? 1 : 2) &&
         std::ranges::none_of(inside,
                              [&](int one) { return program.outline.statements[one].has_blocks; });
}

}  // namespace

Changes borrowed_conditions(const Program& program) {
  Changes found = exchanged(
      program, [](const Program& one) { return conditions_of(one, Statement::Kind::branch); });
  std::ranges::move(
      exchanged(program,
                [](const Program& one) { return conditions_of(one, Statement::Kind::loop); }),
      std::back_inserter(found));
  // The solution may have its two branches the other way round.
  static const RE2 one_equality("^([^=!&|]*)([=!])=([^=&|]*)$");
  for (std::size_t i = 0, count = found.size(); i < count; ++i) {
    std::array<std::string, 3> parts;
    if (!RE2::FullMatch(found[i].front().text, one_equality, parts.data(), &parts[1], &parts[2]))
      continue;
    found.emplace_back(Change(found[i])).front().text =
        parts[0] + (parts[1] == "=" ? "!=" : "==") + parts[2];
  }
  return found;
}

// A term of the reference, or its opposite, joins a condition.
Changes borrowed_tests(const Program& program) {
  if (!program.lessons.model) return {};
  const Lender lender(program);
  const std::vector<Junction> offers = junctions_of(lender.reference());
  Changes found;
  for (const Parts& own : conditions_of(program, Statement::Kind::branch)) {
    const Range condition = own.front();
    const bool has_alternatives =
        program.tokens.find(condition, {disjunction(program)}) <= condition.last;
    const std::string old =
        has_alternatives ? program.bracketed(condition) : program.tokens.text(condition);
    for (const Junction& offer : offers) {
      for (const Range term : offer.terms) {
        for (std::vector<std::string>& texts : lender.texts_of({term}, condition.first)) {
          if (found.size() > kMostOfARule) return found;
          found.push_back(
              with_term_before(program, condition, texts.front(), disjunction(program)));
          const auto add_conjunct = [&] {
            found.push_back({program.replacing(
                condition, fmt::format("{} {} {}", texts.front(), conjunction(program), old))});
          };
          add_conjunct();
          if (RE2::Replace(&texts.front(), "==", "!=")) add_conjunct();
        }
      }
    }
  }
  return found;
}

Changes borrowed_values(const Program& program) { return exchanged(program, results_of); }
Changes borrowed_pairs_of_values(const Program& program) {
  return exchanged(program, pairs_of_values);
}
Changes borrowed_loops(const Program& program) {
  return exchanged(program, counting_loops_of, true);
}
Changes borrowed_statements(const Program& program) { return exchanged(program, calls_of, true); }

Changes borrowed_missing_statements(const Program& program) {
  if (!program.lessons.model) return {};
  const Lender lender(program);
  if (!lender.speaks_the_same_language()) return {};
  const std::vector<Gap> gaps = gaps_of(program);
  Changes found;
  for (const Statement& offer : lender.reference().outline.statements) {
    if (!may_be_missing(lender.reference(), offer)) continue;
    for (const Gap gap : gaps) {
      for (std::vector<std::string>& texts : lender.texts_of({offer.range}, gap.token())) {
        if (found.size() > kMostOfARule) return found;
        std::string& text = texts.front();
        found.push_back({insertion(program, gap, text)});
        // The solution's function may say yes where the reference's says no.
        if (RE2::Replace(&text, R"(return 1\b)", "return 0") ||
            RE2::Replace(&text, R"(return 0\b)", "return 1"))
          found.push_back({insertion(program, gap, text)});
      }
    }
  }
  return found;
}

}  // namespace snakecheck::fix
