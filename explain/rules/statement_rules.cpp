// Rules that remove a statement or move it.
#include <algorithm>

#include <re2/re2.h>

#include "explain/rules/functions.h"
#include "explain/rules/gaps.h"

namespace snakecheck::fix {
namespace {

// The simple statements and the branches, the shortest first: the less that moves, the likelier.
std::vector<const Statement*> movable_statements(const Program& program) {
  std::vector<const Statement*> all;
  for (const Statement& statement : program.outline.statements) {
    const bool is_branch =
        statement.kind == Statement::Kind::branch && program.outline.block_of(statement).runs;
    if (program.is_simple(statement) || is_branch) all.push_back(&statement);
  }
  constexpr int kTokensThatCount = 25;
  std::ranges::stable_sort(all, {}, [](const Statement* statement) {
    return (statement->range.last - statement->range.first) / kTokensThatCount;
  });
  return all;
}

enum class Move : std::uint8_t { within_block, between_blocks, outside_loops };

// A statement stays in its loop, or goes just before it.
Changes moves(const Program& program, Move wanted) {
  const code::Outline& outline = program.outline;
  const std::vector<Gap> gaps = gaps_of(program);
  Changes found;
  for (const Statement* statement : movable_statements(program)) {
    const code::Block& from = outline.block_of(*statement);
    if (program.names.repeats(from) == (wanted == Move::outside_loops)) continue;
    for (const Gap gap : gaps) {
      const code::Block& to = outline.block_of(*gap.neighbour);
      if (wanted != Move::outside_loops && (&to == &from) != (wanted == Move::within_block))
        continue;
      const bool leaves_loop = from.loop != code::kNone && !statement->has_blocks &&
                               gap.neighbour == &outline.statements[from.loop];
      if (to.function == from.function && (to.loop == from.loop || leaves_loop) &&
          !statement->range.holds(gap.token()) && program.names.fit(statement->range, gap.next()))
        found.push_back(move_to(program, *statement, gap));
    }
  }
  return found;
}

bool is_if_without_else(const Program& program, const Statement& statement) {
  return program.tokens.is(statement.range.first, {"if"}) &&
         program.blocks_of(statement).size() == 1;
}

}  // namespace

Changes removed_statements(const Program& program) {
  Changes found;
  for (const Statement& statement : program.outline.statements) {
    if (program.tokens.is(statement.range.first, {"break", "continue", "for"}) &&
        program.is_editable(statement.range.first))
      found.push_back({removal(program, statement)});
  }
  for (const Statement* statement : movable_statements(program))
    found.push_back({removal(program, *statement)});
  return found;
}

Changes moves_within_blocks(const Program& program) { return moves(program, Move::within_block); }

Changes moves_between_blocks(const Program& program) {
  return moves(program, Move::between_blocks);
}

Changes moves_outside_loops(const Program& program) { return moves(program, Move::outside_loops); }

// The last statement of a block goes after it, or the statement after a block goes into it.
Changes moves_over_block_ends(const Program& program) {
  const code::Outline& outline = program.outline;
  Changes found;
  for (const code::Block& block : outline.blocks) {
    if (block.owner == code::kNone || block.owner == block.function || block.statements.empty())
      continue;
    const Statement& owner = outline.statements[block.owner];
    const Statement& last = outline.statements[block.statements.back()];
    const auto add_move = [&](const Statement& statement, Gap gap) {
      const bool is_bare_jump = program.tokens.is(statement.range.first, {"break", "continue"});
      if (statement.kind != Statement::Kind::declaration && !is_bare_jump &&
          program.is_editable(statement.range.first) && is_open(program, gap) &&
          program.names.fit(statement.range, gap.next()))
        found.push_back(move_to(program, statement, gap));
    };
    // Java refuses what follows a jump, and a function that may end without one.
    const auto may_move = [&](const Statement& statement) {
      return statement.kind != Statement::Kind::jump || !program.tokens.is_in({"java"});
    };
    if (may_move(last)) add_move(last, {&owner, true});
    const Statement* next = outline.statement_at(owner.range.last + 1);
    if (next != nullptr && next->block == owner.block && may_move(*next))
      add_move(*next, {&last, true});
  }
  return found;
}

// An `if` without an `else` gives way to its body.
Changes removed_conditions(const Program& program) {
  Changes found;
  for (const Statement& branch : program.outline.statements) {
    if (!program.tokens.is(branch.range.first, {"if"}) || !is_open(program, {&branch, false}))
      continue;
    const std::vector<const code::Block*> blocks = program.blocks_of(branch);
    if (blocks.size() != 1 || blocks[0]->statements.empty() ||
        program.outline.statements[blocks[0]->statements.back()].kind == Statement::Kind::jump)
      continue;
    const Edit body = insertion(program, {&branch, false}, unindented(program, blocks[0]->range));
    found.push_back({body, removal(program, branch)});
  }
  return found;
}

// An `if` may have to repeat, and a `while` may be meant once.
Changes other_repetitions(const Program& program) {
  static const RE2 jumps(R"(\b(break|return)\b)");
  static const RE2 shrinks("pop|poll|remove|shift|-=|/=|--");
  Changes found;
  for (const Statement& statement : program.outline.statements) {
    const int first = statement.range.first;
    if (!statement.has_blocks || RE2::PartialMatch(program.tokens.text(statement.range), jumps))
      continue;
    if (program.tokens.is(first, {"while"})) found.push_back({program.replacing(first, "if")});
    if (is_if_without_else(program, statement) &&
        RE2::PartialMatch(program.tokens.text(statement.range), shrinks))
      found.push_back({program.replacing(first, "while")});
  }
  return found;
}

Changes deeper_recursion(const Program& program) {
  const code::Outline& outline = program.outline;
  for (const code::Block& block : outline.blocks) {
    if (block.owner == code::kNone || block.function != block.owner) continue;
    const Statement& function = outline.statements[block.owner];
    const auto is_inside = [&](const Statement* call) {
      return function.range.holds(call->range.first);
    };
    if (std::ranges::any_of(program.names.callers_of(block.owner), is_inside))
      return {{insertion(program, {&function, false}, "import sys\nsys.setrecursionlimit(10**6)")}};
  }
  return {};
}

}  // namespace snakecheck::fix
