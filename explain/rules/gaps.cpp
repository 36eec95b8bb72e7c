#include "explain/rules/gaps.h"

#include <algorithm>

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
