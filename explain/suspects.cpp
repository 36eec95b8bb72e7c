#include "explain/suspects.h"

#include <algorithm>
#include <numeric>

#include "oracle/oracle.h"
#include "os/messages.h"
#include "search/coverage.h"
#include "search/sources.h"

namespace snakecheck {
namespace {

constexpr std::size_t kMostSuspects = 3;
constexpr std::size_t kEnoughGames = 6;

void add_mending_edits(const Clues& clues, std::vector<Suspect>& suspects) {
  const std::size_t failing = clues.panel.failing().size();
  if (failing < kEnoughGames) return;
  std::vector<int> order(clues.scores.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](int index) { return clues.scores[index]; });
  for (const int index : order) {
    if (clues.scores[index] <= 0.5) return;
    const auto mended = std::min<std::size_t>(
        failing, std::lround(clues.scores[index] * static_cast<double>(failing + 1)));
    suspects.push_back(
        {clues.outline.tokens.line_at(clues.candidates[index].edits.front().begin),
         tr("an edit here mends {} of {} failing games, and breaks no other", mended, failing)});
  }
}

void add_failing_lines(const Clues& clues, std::vector<Suspect>& suspects) {
  const std::vector<Case> failing = clues.panel.failing();
  const std::vector<Case> passing = clues.panel.passing();
  if (failing.size() < kEnoughGames || passing.size() < 2 * kEnoughGames) return;
  const std::optional<Coverage> good = coverage_of(clues.runner, listed(passing), kForever, {});
  if (!good) return;
  std::vector<int> lines = good->lines(Coverage::Reach::none);
  for (const Case& game : failing) {
    const std::optional<Coverage> bad = coverage_of(clues.runner, listed({game}), kForever, {});
    std::erase_if(lines,
                  [&](int line) { return !bad || std::ranges::max(bad->hits.at(line)) == 0; });
  }
  if (!lines.empty())
    suspects.push_back(
        {lines.front(), tr("all {} failing games run it, and none of {} passing ones",
                           failing.size(), passing.size())});
}

}  // namespace

std::vector<Suspect> suspects_of(const Clues& clues) {
  std::vector<Suspect> all;
  const Case game = clues.panel.failing().front();
  if (const std::optional<int> line =
          fix::spinning_line(clues.stage.original()(game, oracle::play(game).end_time))) {
    all.push_back({*line, tr("the hang spins in this loop")});
  }
  add_failing_lines(clues, all);
  add_mending_edits(clues, all);
  std::vector<Suspect> suspects;
  for (const Suspect& one : all) {
    if (suspects.size() < kMostSuspects &&
        std::ranges::count(suspects, one.line, &Suspect::line) == 0)
      suspects.push_back(one);
  }
  return suspects;
}

}  // namespace snakecheck
