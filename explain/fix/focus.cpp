#include "explain/fix/focus.h"

#include <algorithm>

#include <re2/re2.h>

namespace snakecheck::fix {

std::set<int> lines_named_in(const std::string& message, const os::Path& file) {
  const RE2 place(RE2::QuoteMeta(file.filename().string()) + R"((?::|", line )(\d+))");
  std::set<int> lines;
  re2::StringPiece rest(message);
  for (int line = 0; RE2::FindAndConsume(&rest, place, &line);) lines.insert(line);
  return lines;
}

void put_first(const Focus& focus, const code::Tokens& tokens, std::vector<Candidate>& candidates) {
  constexpr int kRebateForAGuard = 8;
  constexpr int kRebateForTheLine = 10;
  constexpr int kRebateForTheVariable = 4;
  // Likelier edits keep their order, and stay ahead.
  constexpr int kLowestCostAfterRebate = 25;
  const RE2 variable("\\b" + RE2::QuoteMeta(focus.variable) + "\\b");
  for (Candidate& one : candidates) {
    const Edit& edit = one.edits.back();
    const bool is_there = focus.lines.contains(tokens.line_at(edit.begin));
    if (is_there && one.rule == "guard") one.cost -= kRebateForAGuard;
    if (one.cost <= kLowestCostAfterRebate) continue;
    if (is_there) {
      one.cost -= kRebateForTheLine;
    } else if (!focus.variable.empty() && RE2::PartialMatch(edit.text, variable)) {
      one.cost -= kRebateForTheVariable;
    }
    one.cost = std::max(one.cost, kLowestCostAfterRebate);
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::cost);
}

void leave_out_unused(const Coverage& coverage, code::Outline& outline) {
  const code::Tokens& tokens = outline.tokens;
  for (const code::Block& body : outline.blocks) {
    if (body.owner == code::kNone || body.function != body.owner || !body.runs ||
        body.statements.empty())
      continue;
    const auto first = coverage.hits.lower_bound(tokens.line_at(tokens[body.range.first].begin));
    const auto end = coverage.hits.upper_bound(tokens.line_at(tokens[body.range.last].begin));
    const auto has_run = [](const auto& line) { return std::ranges::max(line.second) > 0; };
    if (first == end || std::any_of(first, end, has_run)) continue;
    outline.leave_alone(outline.statements[body.owner].range);
  }
}

}  // namespace snakecheck::fix
