#include "explain/suspects.h"

#include <algorithm>

#include <re2/re2.h>

#include "os/messages.h"
#include "runner/excerpt.h"
#include "search/sources.h"
#include "search/tracing.h"

namespace snakecheck {
namespace {

constexpr std::size_t kMostSuspects = 3;
constexpr std::size_t kEnoughGames = 6;

// Only the best: many edits can make up for one mistake, and most are on right lines.
void add_mending_edit(const fix::EditSearch& edits, std::vector<Suspect>& suspects) {
  const std::size_t failing = edits.tests().failing().size();
  const auto best = std::ranges::max_element(edits.scores(), {}, &fix::Score::share);
  if (failing < kEnoughGames || !edits.tests().has_enough_passing()) return;
  if (best == edits.scores().end() || best->share <= 0.5 || best->effect.broken > 0) return;
  const int index = static_cast<int>(best - edits.scores().begin());
  const fix::Candidate& candidate = edits.candidates()[index];
  if (candidate.cost >= fix::kOversight) return;
  const code::Tokens& tokens = edits.outline().tokens;
  const std::string text = fix::edited(tokens.text(), edits.change_of(index));
  suspects.push_back({tokens.line_at(candidate.edits.front().begin),
                      tr("this edit mends {} of {} failing cases, and breaks no other:",
                         best->effect.mended, failing) +
                          "\n" + std::string(trimmed(fix::bare_diff(tokens.text(), text)))});
}

// A mistake often shows on a line that is right. This tells the two apart.
bool is_borne_out(const fix::EditSearch& edits, int line) {
  for (std::size_t i = 0; i < edits.scores().size(); ++i) {
    const fix::Score& score = edits.scores()[i];
    if (score.mends_first && score.effect.broken == 0 &&
        edits.outline().tokens.line_at(edits.candidates()[i].edits.back().begin) == line)
      return true;
  }
  return false;
}

void add_failing_lines(Runner& runner, const fix::EditSearch& edits,
                       std::vector<Suspect>& suspects) {
  const std::vector<search::Input> failing = edits.tests().failing();
  const std::vector<search::Input> passing = edits.tests().passing();
  if (failing.size() < kEnoughGames || !edits.tests().has_enough_passing()) return;
  const std::optional<Coverage> good =
      search::coverage_of(runner, search::listed(passing), kForever, {});
  if (!good) return;
  std::vector<int> lines = good->lines(Coverage::Reach::none);
  // Only failing cases may print their answer there, and the print is not the mistake.
  static const RE2 prints(R"(\b(print\w*|cout|console|puts)\b)");
  std::erase_if(lines, [&](int line) {
    return RE2::PartialMatch(line_of(good->source, line), prints) || !is_borne_out(edits, line);
  });
  for (const search::Input& game : failing) {
    // A game that hangs costs a whole time limit, so none is traced in vain.
    if (lines.empty()) return;
    const std::optional<Coverage> bad =
        search::coverage_of(runner, search::listed({game}), kForever, {});
    std::erase_if(lines,
                  [&](int line) { return !bad || std::ranges::max(bad->hits.at(line)) == 0; });
  }
  if (!lines.empty())
    suspects.push_back(
        {lines.front(), tr("all {} failing cases run it, and none of {} passing ones",
                           failing.size(), passing.size())});
}

}  // namespace

std::vector<Suspect> suspects_of(Runner& runner, const fix::EditSearch& edits,
                                 const search::Trial& failure,
                                 const search::Inspection& inspection) {
  std::vector<Suspect> all;
  if (const auto& divergence = inspection.divergence; divergence && divergence->is_at_its_cause) {
    all.push_back({divergence->line, divergence->why});
  }
  if (const std::set<int> lines = fix::lines_named_in(failure.detail, runner.source()->path);
      lines.size() == 1) {
    all.push_back({*lines.begin(), tr("the run fails here")});
  }
  const search::Input game = edits.tests().failing().front();
  if (const std::optional<int> line = fix::spinning_line(edits.builder().original()(game))) {
    all.push_back({*line, tr("the hang spins in this loop")});
  }
  add_failing_lines(runner, edits, all);
  std::erase_if(all, [&](const Suspect& one) { return !is_borne_out(edits, one.line); });
  if (all.empty()) add_mending_edit(edits, all);
  std::vector<Suspect> suspects;
  for (const Suspect& one : all) {
    if (suspects.size() < kMostSuspects &&
        std::ranges::count(suspects, one.line, &Suspect::line) == 0)
      suspects.push_back(one);
  }
  return suspects;
}

}  // namespace snakecheck
