// Rules that remove a statement or move it.
#include <algorithm>

#include <re2/re2.h>

#include "explain/rules/gaps.h"
#include "explain/rules/rules.h"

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
    if (statement.kind == Statement::Kind::jump &&
        program.tokens.is(statement.range.first, {"break", "continue"}))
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

Changes breaks_after_cases(const Program& program) {
  Changes found;
  for (const Statement& statement : program.outline.statements) {
    const int last = statement.range.last;
    if (program.is_simple(statement) && program.tokens.is(last + 1, {"case", "default"}))
      found.push_back({insertion(program, {&statement, true}, "break;")});
  }
  return found;
}

// The last statement of a block goes after it, or the statement after a block goes into it.
Changes other_indents(const Program& program) {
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

// What follows an `if` and changes the same variable may be meant as its `else`.
Changes missing_elses(const Program& program) {
  const code::Tokens& tokens = program.tokens;
  Changes found;
  for (const Statement& branch : program.outline.statements) {
    const Statement* next = program.outline.statement_at(branch.range.last + 1);
    if (!is_if_without_else(program, branch) || next == nullptr || next->block != branch.block)
      continue;
    const Range body = program.blocks_of(branch).front()->range;
    const int first = next->range.first;
    // The variable that the next statement starts with, or that its condition does.
    const int name = tokens.is(first, {"if"}) ? first + (program.is_python() ? 1 : 2) : first;
    if (tokens.word(body.first) != tokens.word(name)) continue;
    if (tokens.is(first, {"if"})) {
      found.push_back({program.replacing(first, program.is_python() ? "elif" : "else if")});
    } else if (program.is_simple(*next)) {
      const std::string word = program.is_python()
                                   ? "else:\n" + tokens.indent_of(first) + indent_step(program)
                                   : "else ";
      const int begin = tokens[first].begin;
      found.push_back({{begin, begin, word, Edit::Kind::other}});
    }
  }
  return found;
}

}  // namespace snakecheck::fix
