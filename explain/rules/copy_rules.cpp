// Rules that add a copy of one of the program's statements, as it is or with other operands.
#include <algorithm>

#include <re2/re2.h>

#include "explain/rules/copies.h"
#include "explain/rules/functions.h"
#include "explain/rules/gaps.h"

namespace snakecheck::fix {
namespace {

enum class Place : std::uint8_t { before_its_loop, edge_of_branch, elsewhere, nowhere };
enum class Copies : std::uint8_t { alike, opposite, both };

// Copies of these could only print an answer of their own, or read past the end.
bool is_input_or_output(const Program& program, const Statement& statement) {
  static const RE2 words(
      R"(\b(print\w*|puts|cout|cin|console|write|scanf|input|read\w*|next\w*\(|exit|)"
      R"(sync_with_stdio|StringTokenizer))");
  return RE2::PartialMatch(program.tokens.text(statement.range), words);
}

// Whether the gap is just before a loop that runs the statement, or a call of its function.
bool leads_to(const Program& program, Gap gap, const Statement& statement) {
  const Range next = gap.neighbour->range;
  if (gap.is_after) return false;
  if (gap.neighbour->kind == Statement::Kind::loop && next.holds(statement.range.first))
    return true;
  const int function = program.outline.block_of(statement).function;
  return function != code::kNone &&
         std::ranges::any_of(program.names.callers_of(function), [&](const Statement* caller) {
           return next.holds(caller->range.first);
         });
}

Place place_of(const Program& program, Gap gap, const Statement& original) {
  const std::vector<Statement>& statements = program.outline.statements;
  const code::Block& block = program.outline.block_of(*gap.neighbour);
  if (!program.names.repeats(block)) {
    if (leads_to(program, gap, original)) return Place::before_its_loop;
    // What is done once needs no other place than just before what repeats.
    const bool is_useful = gap.is_after || gap.neighbour->kind == Statement::Kind::loop;
    return is_useful ? Place::elsewhere : Place::nowhere;
  }
  const bool is_at_edge = gap.is_after || gap.neighbour == &statements[block.statements.front()];
  const bool is_in_branch =
      block.owner != code::kNone && statements[block.owner].kind == Statement::Kind::branch;
  return is_at_edge && is_in_branch ? Place::edge_of_branch : Place::elsewhere;
}

// Such as `body.pop()`. Before its loop, a copy of it only undoes what an earlier line has put in.
bool drops_an_item(const Program& program, const Statement& statement) {
  static const RE2 bare_removal(R"(\w+\.(pop|poll|shift|remove)\w*\(0?\);?)");
  return RE2::FullMatch(program.tokens.text(statement.range), bare_removal);
}

Changes copied_to(const Program& program, Place place, Copies wanted) {
  const std::vector<Gap> gaps = gaps_of(program);
  const Copier copier(program);
  Changes found;
  for (const Statement& statement : program.outline.statements) {
    if (!program.is_simple(statement) || is_input_or_output(program, statement)) continue;
    std::vector<Gap> own_gaps = gaps;
    std::erase_if(own_gaps, [&](Gap gap) { return place_of(program, gap, statement) != place; });
    if (own_gaps.empty()) continue;
    const bool is_removal = drops_an_item(program, statement);
    for (const Copy& copy : copier.copies_of(statement)) {
      const bool undoes = copy.is_opposite || is_removal;
      if (wanted != Copies::both && undoes != (wanted == Copies::opposite)) continue;
      for (const Gap gap : own_gaps) {
        // The same in every round, it would belong before the loop.
        if (copy.is_constant && program.names.repeats(program.outline.block_of(*gap.neighbour)))
          continue;
        const auto fits = [&](Range range) { return program.names.fit(range, gap.next()); };
        if (std::ranges::all_of(copy.uses, fits))
          found.push_back({insertion(program, gap, copy.text)});
      }
    }
  }
  return found;
}

bool has_equal(const Program& program, const code::Block& block, const Statement& statement) {
  constexpr int kFewestTokens = 3;
  if (statement.range.last - statement.range.first + 1 < kFewestTokens) return false;
  return std::ranges::any_of(block.statements, [&](int number) {
    return program.tokens.are_equal(statement.range, program.outline.statements[number].range);
  });
}

}  // namespace

// Two blocks that have a statement in common may be meant to be alike.
Changes copies_from_twins(const Program& program) {
  const code::Outline& outline = program.outline;
  Changes found;
  for (const Gap gap : gaps_of(program)) {
    const code::Block& to = outline.block_of(*gap.neighbour);
    const auto is_shared = [&](int number) {
      return has_equal(program, to, outline.statements[number]);
    };
    for (const code::Block& from : outline.blocks) {
      if (&from == &to || !from.runs || from.owner == code::kNone || to.owner == code::kNone ||
          std::ranges::none_of(from.statements, is_shared))
        continue;
      for (const int number : from.statements) {
        const Statement& statement = outline.statements[number];
        const bool is_wanted =
            program.is_simple(statement) || statement.kind == Statement::Kind::branch;
        if (is_wanted && !is_shared(number) && !statement.range.holds(gap.token()) &&
            program.names.fit(statement.range, gap.next()))
          found.push_back({insertion(program, gap, unindented(program, statement.range))});
      }
    }
  }
  return found;
}

Changes copies_before_loops(const Program& program) {
  return copied_to(program, Place::before_its_loop, Copies::alike);
}

Changes opposites_before_loops(const Program& program) {
  return copied_to(program, Place::before_its_loop, Copies::opposite);
}

Changes copies_in_branches(const Program& program) {
  return copied_to(program, Place::edge_of_branch, Copies::both);
}

Changes copies_anywhere(const Program& program) {
  return copied_to(program, Place::elsewhere, Copies::both);
}

// A row and a column give way to another pair of the program.
Changes other_cells(const Program& program) {
  const std::vector<Range>& values = program.parts_of_kind("value");
  std::vector<std::pair<Range, Range>> cells;
  for (const Range row : values) {
    // `a[row][column]`, or `row, column`.
    const int next = program.tokens.is(row.last + 1, {"]"}) ? row.last + 2 : row.last + 1;
    const auto column = std::ranges::find(values, next + 1, &Range::first);
    if (column != values.end() && program.tokens.is(next, {"[", ","}))
      cells.emplace_back(row, *column);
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

}  // namespace snakecheck::fix
