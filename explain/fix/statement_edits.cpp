// Edits of whole statements: one is deleted, moved, or copied with other operands.
#include <algorithm>

#include <re2/re2.h>

#include "explain/fix/copies.h"
#include "explain/fix/rules.h"

namespace snakecheck::fix {
namespace {

using code::Block;
using code::kNone;
using code::Range;
using code::Statement;

// Where a statement could go: before one, or after the last of a block.
struct Gap {
  const Statement* neighbour;
  bool is_after;

  int token() const { return is_after ? neighbour->range.last : neighbour->range.first; }

  // The token that would follow the new statement.
  int next() const { return is_after ? token() + 1 : token(); }
};

class StatementEdits {
 public:
  explicit StatementEdits(const Program& program)
      : outline_(program.outline), tokens_(program.tokens), names_(program.names) {
    const code::Outline& outline = outline_;
    for (const Statement& statement : outline.statements) {
      const Block& block = outline.block_of(statement);
      const bool has_room =
          tokens_.starts_line(statement.range.first) || !tokens_.is_in({"python"});
      if (!block.runs || !block.is_list || !has_room ||
          !is_editable(outline, statement.range.first))
        continue;
      gaps_.push_back({&statement, false});
      const bool is_last = &outline.statements[block.statements.back()] == &statement;
      if (is_last && statement.kind != Statement::Kind::jump) gaps_.push_back({&statement, true});
    }
  }

  Candidates removals_and_moves() {
    for (const Statement& statement : outline_.statements) {
      if (!outline_.block_of(statement).runs) continue;
      const bool is_bare_jump = statement.kind == Statement::Kind::jump &&
                                tokens_.is(statement.range.first, {"break", "continue"});
      if (is_simple(statement) || is_bare_jump || statement.kind == Statement::Kind::branch)
        remove_or_move(statement, !is_bare_jump);
    }
    return std::move(found_);
  }

  Candidates copies() {
    for (const Statement& statement : outline_.statements) {
      if (is_simple(statement) && !is_input_or_output(statement)) copy(statement);
    }
    return std::move(found_);
  }

  Candidates breaks() {
    for (const Statement& statement : outline_.statements) {
      if (!is_simple(statement) || !tokens_.is(statement.range.last + 1, {"case", "default"}))
        continue;
      const int end = tokens_[statement.range.last].end;
      found_.push_back({{{end, end, " break;", Edit::Kind::insert_statement}}, kSlip + 3});
    }
    return std::move(found_);
  }

  // Two blocks that have a statement in common may be meant to be alike.
  Candidates copies_from_twins() {
    for (const Gap gap : gaps_) {
      const Block& to = outline_.block_of(*gap.neighbour);
      for (const Block& from : outline_.blocks) {
        if (&from == &to || !from.runs || from.owner == kNone || to.owner == kNone) continue;
        const auto is_shared = [&](int number) {
          return has_like(to, outline_.statements[number]);
        };
        if (std::ranges::none_of(from.statements, is_shared)) continue;
        for (const int number : from.statements) {
          const Statement& statement = outline_.statements[number];
          const bool is_wanted = is_simple(statement) || statement.kind == Statement::Kind::branch;
          if (!is_wanted || is_shared(number) || statement.range.holds(gap.token()) ||
              !names_.fit(statement.range, gap.next()))
            continue;
          found_.push_back(
              {{insertion(gap, tokens_.text(statement.range), statement)}, kOversight + 5});
        }
      }
    }
    return std::move(found_);
  }

 private:
  bool is_simple(const Statement& statement) const {
    return statement.kind == Statement::Kind::simple && !statement.has_blocks &&
           outline_.block_of(statement).runs;
  }

  bool has_like(const Block& block, const Statement& statement) const {
    const Range own = statement.range;
    return std::ranges::any_of(block.statements, [&](int number) {
      const Range other = outline_.statements[number].range;
      int length = 0;
      while (own.holds(own.first + length) &&
             tokens_.word(own.first + length) == tokens_.word(other.first + length))
        ++length;
      return own.first + length > own.last && other.first + length > other.last && length > 2;
    });
  }

  // Copies of these could only print an answer of their own, or read past the end.
  bool is_input_or_output(const Statement& statement) const {
    static const RE2 words(
        R"(\b(print\w*|puts|cout|cin|console|write|scanf|input|read\w*|next\w*\(|exit|sync_with_stdio|StringTokenizer))");
    return RE2::PartialMatch(tokens_.text(statement.range), words);
  }

  // The end of a token's line, if nothing but a comment follows it there.
  int end_of(int token) const {
    const bool ends_line = token + 1 == tokens_.size() || tokens_.starts_line(token + 1);
    const std::size_t end =
        std::min(tokens_.text().find('\n', tokens_[token].end), tokens_.text().size());
    const bool opens_comment = tokens_.text().find("/*", tokens_[token].end) < end;
    return ends_line && !opens_comment ? static_cast<int>(end) : tokens_[token].end;
  }

  Edit insertion(Gap gap, std::string text, const Statement& original) const {
    const int first = gap.neighbour->range.first;
    const std::string indent = tokens_.indent_of(first);
    RE2::GlobalReplace(&text, "\n" + tokens_.indent_of(original.range.first), "\n" + indent);
    const std::string parting = tokens_.starts_line(first) ? "\n" + indent : " ";
    const int offset = gap.is_after
                           ? (parting == " " ? tokens_[gap.token()].end : end_of(gap.token()))
                           : tokens_[first].begin;
    if (!gap.is_after && parting != " ") {
      const int start = tokens_.start_of_line(offset);
      return {start, start, indent + text + "\n", Edit::Kind::insert_statement};
    }
    return {offset, offset, gap.is_after ? parting + text : text + parting,
            Edit::Kind::insert_statement};
  }

  // Only in Python is it an error to remove what is not there, so only there does that need a
  // guard.
  bool has_room_for_else(Gap gap) const {
    const Block& block = outline_.block_of(*gap.neighbour);
    if (!tokens_.is_in({"python"}) || !gap.is_after || block.owner == kNone) return false;
    const Statement& owner = outline_.statements[block.owner];
    return owner.kind == Statement::Kind::branch && owner.range.last == gap.token() &&
           !tokens_.is(outline_.statements[block.statements.front()].range.first - 2, {"else"});
  }

  Edit as_else(Gap gap, Edit inserted) const {
    const Statement& owner = outline_.statements[outline_.block_of(*gap.neighbour).owner];
    inserted.text.insert(0, "\n" + tokens_.indent_of(owner.range.first) + "else:");
    return inserted;
  }

  Edit removal(const Statement& statement) const {
    const Range range = statement.range;
    const Block& block = outline_.block_of(statement);
    Edit edit = replacing(tokens_, range, "");
    if (tokens_.is_in({"python"})
            ? block.statements.size() == 1 || !tokens_.starts_line(range.first) ||
                  tokens_.is(range.last + 1, {";"})
            : !block.is_list) {
      edit.text = tokens_.is_in({"python"}) ? "pass" : "{}";
    } else if (tokens_.starts_line(range.first) && tokens_.text()[end_of(range.last)] == '\n') {
      edit = {tokens_.start_of_line(edit.begin), end_of(range.last) + 1, ""};
    }
    edit.kind = Edit::Kind::remove_statement;
    edit.statement = static_cast<int>(&statement - outline_.statements.data());
    return edit;
  }

  void remove_or_move(const Statement& statement, bool moves) {
    const Block& from = outline_.block_of(statement);
    found_.push_back({{removal(statement)}, kOversight + (statement.has_blocks ? 5 : 0)});
    for (const Gap gap : gaps_) {
      const Block& to = outline_.block_of(*gap.neighbour);
      if (!moves || statement.range.holds(gap.token()) || to.function != from.function ||
          !names_.fit(statement.range, gap.next()))
        continue;
      const bool leaves_loop = from.loop != kNone &&
                               gap.neighbour == &outline_.statements[from.loop] &&
                               !statement.has_blocks;
      if (to.loop != from.loop && !leaves_loop) continue;
      // The shorter the way and the less that moves, the likelier.
      const int cost = (&to == &from ? kOversight : kOversight + 4) +
                       std::min(3, (statement.range.last - statement.range.first) / 25);
      found_.push_back(
          {{removal(statement), insertion(gap, tokens_.text(statement.range), statement)},
           names_.repeats(from) ? cost : kGuess});
    }
  }

  // Whether the gap is just before a loop that runs the statement, or a call of its function.
  bool leads_to(Gap gap, const Statement& statement) const {
    const Range next = gap.neighbour->range;
    if (gap.is_after) return false;
    if (gap.neighbour->kind == Statement::Kind::loop && next.holds(statement.range.first))
      return true;
    const int function = outline_.block_of(statement).function;
    return function != kNone &&
           std::ranges::any_of(names_.callers_of(function), [&](const Statement* caller) {
             return next.holds(caller->range.first);
           });
  }

  void copy(const Statement& statement) {
    const std::vector<Copy> copies = copies_of(outline_, names_, statement);
    const Block& from = outline_.block_of(statement);
    for (const Gap gap : gaps_) {
      const Block& to = outline_.block_of(*gap.neighbour);
      const bool repeats = names_.repeats(to);
      const bool is_before = !repeats && leads_to(gap, statement);
      const bool is_at_edge =
          gap.is_after || gap.neighbour == &outline_.statements[to.statements.front()];
      // What is done once needs no other place than just before what repeats.
      if (!repeats && !is_before && gap.neighbour->kind != Statement::Kind::loop && !gap.is_after)
        continue;
      for (const Copy& copy : copies) {
        // The same in every round, it would belong before the loop.
        if (repeats && copy.is_constant) continue;
        if (!std::ranges::all_of(copy.uses,
                                 [&](Range range) { return names_.fit(range, gap.next()); }))
          continue;
        int cost = kLongShot + (copy.is_reversed ? 2 : 1);
        if (is_before) cost = copy.is_reversed ? kGuess : kSlip + (copy.is_constant ? 5 : 6);
        if (repeats && is_at_edge && to.owner != kNone &&
            outline_.statements[to.owner].kind == Statement::Kind::branch) {
          cost = copy.is_reversed && to.loop != from.loop ? kOversight + 8 : kGuess + 1;
        }
        const Edit inserted = insertion(gap, copy.text, statement);
        found_.push_back({{inserted}, cost});
        if (copy.is_reversed && has_room_for_else(gap))
          found_.push_back({{as_else(gap, inserted)}, cost});
      }
    }
  }

  const code::Outline& outline_;
  const code::Tokens& tokens_;
  const code::Names& names_;
  std::vector<Gap> gaps_;
  std::vector<Candidate> found_;
};

}  // namespace

Candidates removed_or_moved_statements(const Program& program) {
  return StatementEdits(program).removals_and_moves();
}
Candidates copied_statements(const Program& program) { return StatementEdits(program).copies(); }
Candidates missing_breaks(const Program& program) { return StatementEdits(program).breaks(); }
Candidates twins_statements(const Program& program) {
  return StatementEdits(program).copies_from_twins();
}

}  // namespace snakecheck::fix
