#include "explain/fix/edit.h"

#include <algorithm>

namespace snakecheck::fix {

Edit replacing(const code::Tokens& tokens, code::Range range, std::string text) {
  return {tokens[range.first].begin, tokens[range.last].end, std::move(text)};
}

std::string edited(const std::string& text, std::vector<Edit> edits) {
  std::ranges::stable_sort(edits, {},
                           [](const Edit& edit) { return std::pair(edit.begin, edit.end); });
  std::string result;
  int done = 0;
  for (const Edit& edit : edits) {
    if (edit.begin < done) continue;
    result.append(text, done, edit.begin - done).append(edit.text);
    done = edit.end;
  }
  return result.append(text, done);
}

bool is_editable(const code::Outline& outline, int place) {
  using Kind = code::Statement::Kind;
  const code::Statement* statement = outline.statement_at(place);
  return statement != nullptr && statement->kind != Kind::other &&
         statement->kind != Kind::definition;
}

std::vector<Candidate> pairs_of(const std::vector<Candidate>& singles,
                                const code::Outline& outline) {
  constexpr int kMostLinesApart = 4;
  std::vector<std::pair<int, Edit>> slips;
  for (const Candidate& one : singles) {
    if (one.cost >= kOversight || one.edits.size() != 1 || one.edits[0].kind != Edit::Kind::replace)
      continue;
    slips.emplace_back(outline.tokens.line_at(one.edits[0].begin), one.edits[0]);
  }
  std::vector<Candidate> pairs;
  for (const auto& [line, edit] : slips) {
    for (const auto& [later_line, later] : slips) {
      if (later.begin >= edit.end && later_line - line <= kMostLinesApart)
        pairs.push_back({{edit, later}, kLongShot + later_line - line});
    }
  }
  std::ranges::stable_sort(pairs, {}, &Candidate::cost);
  return pairs;
}

}  // namespace snakecheck::fix
