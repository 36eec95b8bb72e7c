#include "explain/fix/edit.h"

#include <algorithm>

namespace snakecheck::fix {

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
        pairs.push_back({{edit, later}, kLongShot + later_line - line, "two-slips"});
    }
  }
  std::ranges::stable_sort(pairs, {}, &Candidate::cost);
  return pairs;
}

}  // namespace snakecheck::fix
