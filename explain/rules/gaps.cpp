#include "explain/rules/gaps.h"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>
#include <re2/re2.h>

namespace snakecheck::fix {
namespace {

// The end of a token's line, if nothing but a comment follows it there.
int end_with_comment(const code::Tokens& tokens, int token) {
  const bool ends_line = token + 1 == tokens.size() || tokens.starts_line(token + 1);
  const std::size_t end =
      std::min(tokens.text().find('\n', tokens[token].end), tokens.text().size());
  const bool opens_comment = tokens.text().find("/*", tokens[token].end) < end;
  return ends_line && !opens_comment ? static_cast<int>(end) : tokens[token].end;
}

// A block that ends with a jump has its end before that.
void add_edge(const Program& program, const code::Block& block, bool is_end,
              std::vector<Gap>& gaps) {
  if (block.statements.empty()) return;
  const int number = is_end ? block.statements.back() : block.statements.front();
  const Statement& neighbour = program.outline.statements[number];
  gaps.push_back({&neighbour, is_end && neighbour.kind != Statement::Kind::jump});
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

}  // namespace

bool is_open(const Program& program, Gap gap) {
  const Statement& statement = *gap.neighbour;
  const code::Block& block = program.outline.block_of(statement);
  const bool has_room = program.tokens.starts_line(statement.range.first) || !program.is_python();
  return block.runs && block.is_list && has_room && program.is_editable(statement.range.first) &&
         !(gap.is_after && statement.kind == Statement::Kind::jump);
}

std::vector<Gap> gaps_of(const Program& program) {
  std::vector<Gap> gaps;
  for (const Statement& statement : program.outline.statements) {
    gaps.push_back({&statement, false});
    const int last = program.outline.block_of(statement).statements.back();
    if (&program.outline.statements[last] == &statement) gaps.push_back({&statement, true});
  }
  std::erase_if(gaps, [&](Gap gap) { return !is_open(program, gap); });
  return gaps;
}

std::vector<Gap> gaps_named(const Program& program, std::string_view name, const Statement& from) {
  const code::Outline& outline = program.outline;
  const code::Block& home = outline.block_of(from);
  if (name == "before" || name == "after") return {{&from, name == "after"}};
  std::vector<Gap> gaps;
  if (name == "beside") {
    gaps.push_back({&from, false});
    if (&outline.statements[home.statements.back()] == &from) gaps.push_back({&from, true});
  } else if (name == "after the loop") {
    if (home.loop != code::kNone) gaps.push_back({&outline.statements[home.loop], true});
  } else if (name == "to a branch" || name == "to its start") {
    for (const code::Block* block : program.blocks_of(from))
      add_edge(program, *block, name == "to a branch", gaps);
  } else if (name == "to a later loop") {
    // At the start of its body, or at the end of a branch in it.
    for (const code::Block& block : outline.blocks) {
      if (block.loop != code::kNone &&
          outline.statements[block.loop].range.first > from.range.first)
        add_edge(program, block, block.owner != block.loop, gaps);
    }
  } else if (name == "before its loop") {
    gaps = gaps_of(program);
    std::erase_if(gaps, [&](Gap gap) {
      return program.names.repeats(outline.block_of(*gap.neighbour)) ||
             !leads_to(program, gap, from);
    });
  } else if (name == "to any branch") {
    for (const code::Block& block : outline.blocks) {
      if (block.owner != code::kNone &&
          outline.statements[block.owner].kind == Statement::Kind::branch) {
        for (const bool is_end : {true, false}) add_edge(program, block, is_end, gaps);
      }
    }
  } else if (name == "anywhere") {
    gaps = gaps_of(program);
  } else {
    throw std::logic_error("no gap is called " + std::string(name));
  }
  return gaps;
}

std::optional<Edit> addition(const Program& program, Gap gap, const std::string& text) {
  if (is_open(program, gap) || text.starts_with("else")) return insertion(program, gap, text);
  const Statement& neighbour = *gap.neighbour;
  const bool precedes_jump = neighbour.kind == Statement::Kind::jump && !gap.is_after;
  if (!program.is_simple(neighbour) && !precedes_jump) return std::nullopt;
  const std::string own = program.tokens.text(neighbour.range);
  const char* form = program.is_python() ? "{}; {}" : "{{ {} {} }}";
  return program.replacing(
      neighbour.range,
      fmt::format(fmt::runtime(form), gap.is_after ? own : text, gap.is_after ? text : own));
}

Edit insertion(const Program& program, Gap gap, std::string text) {
  const code::Tokens& tokens = program.tokens;
  const int first = gap.neighbour->range.first;
  const std::string indent = tokens.indent_of(first);
  RE2::GlobalReplace(&text, "\n", "\n" + indent);
  const auto at = [](int offset, std::string inserted) {
    return Edit{offset, offset, std::move(inserted), Edit::Kind::insert_statement};
  };
  if (!tokens.starts_line(first)) {
    return gap.is_after ? at(tokens[gap.token()].end, " " + text)
                        : at(tokens[first].begin, text + " ");
  }
  return gap.is_after ? at(end_with_comment(tokens, gap.token()), "\n" + indent + text)
                      : at(tokens.start_of_line(tokens[first].begin), indent + text + "\n");
}

std::string indent_step(const Program& program) {
  for (const Statement& statement : program.outline.statements) {
    std::string indent = program.tokens.indent_of(statement.range.first);
    if (!indent.empty()) return indent;
  }
  return "    ";
}

std::string unindented(const Program& program, Range statements) {
  std::string text = program.tokens.text(statements);
  RE2::GlobalReplace(&text, "\n" + program.tokens.indent_of(statements.first), "\n");
  return text;
}

Edit removal(const Program& program, const Statement& statement) {
  const code::Tokens& tokens = program.tokens;
  const Range range = statement.range;
  const code::Block& block = program.outline.block_of(statement);
  const int end = end_with_comment(tokens, range.last);
  const bool has_own_lines = tokens.starts_line(range.first) && tokens.text()[end] == '\n';
  Edit edit = program.replacing(range, "");
  if (program.is_python() && (block.statements.size() == 1 || !has_own_lines)) {
    edit.text = "pass";
  } else if (!block.is_list) {
    edit.text = "{}";
  } else if (has_own_lines) {
    edit = {tokens.start_of_line(edit.begin), end + 1, ""};
  }
  edit.kind = Edit::Kind::remove_statement;
  edit.statement = static_cast<int>(&statement - program.outline.statements.data());
  return edit;
}

Change move_to(const Program& program, const Statement& statement, Gap gap) {
  Edit removed = removal(program, statement);
  const Edit inserted = insertion(program, gap, unindented(program, statement.range));
  // The gap after its block is before its own line's end, so the line end before it goes instead.
  if (removed.text.empty() && inserted.begin == removed.end - 1) {
    --removed.begin;
    --removed.end;
  }
  return {removed, inserted};
}

}  // namespace snakecheck::fix
