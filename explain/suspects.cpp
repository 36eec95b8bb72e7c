#include "explain/suspects.h"

#include <algorithm>
#include <numeric>

#include "os/messages.h"
#include "search/sources.h"
#include "search/tracing.h"

namespace snakecheck {
namespace {

constexpr std::size_t kMostSuspects = 3;
constexpr std::size_t kEnoughGames = 6;

void add_mending_edits(const fix::EditSearch& edits, std::vector<Suspect>& suspects) {
  const std::size_t failing = edits.tests().failing().size();
  if (failing < kEnoughGames) return;
  std::vector<int> order(edits.scores().size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](int index) { return edits.scores()[index]; });
  for (const int index : order) {
    if (edits.scores()[index] <= 0.5) return;
    const auto mended = std::min<std::size_t>(
        failing, std::lround(edits.scores()[index] * static_cast<double>(failing + 1)));
    suspects.push_back(
        {edits.outline().tokens.line_at(edits.candidates()[index].edits.front().begin),
         tr("an edit here mends {} of {} failing games, and breaks no other", mended, failing)});
  }
}

void add_failing_lines(Runner& runner, const fix::EditSearch& edits,
                       std::vector<Suspect>& suspects) {
  const std::vector<search::Input> failing = edits.tests().failing();
  const std::vector<search::Input> passing = edits.tests().passing();
  if (failing.size() < kEnoughGames || passing.size() < 2 * kEnoughGames) return;
  const std::optional<Coverage> good =
      search::coverage_of(runner, search::listed(passing), kForever, {});
  if (!good) return;
  std::vector<int> lines = good->lines(Coverage::Reach::none);
  for (const search::Input& game : failing) {
    const std::optional<Coverage> bad =
        search::coverage_of(runner, search::listed({game}), kForever, {});
    std::erase_if(lines,
                  [&](int line) { return !bad || std::ranges::max(bad->hits.at(line)) == 0; });
  }
  if (!lines.empty())
    suspects.push_back(
        {lines.front(), tr("all {} failing games run it, and none of {} passing ones",
                           failing.size(), passing.size())});
}

}  // namespace

std::vector<Suspect> suspects_of(Runner& runner, const fix::EditSearch& edits) {
  std::vector<Suspect> all;
  const search::Input game = edits.tests().failing().front();
  if (const std::optional<int> line = fix::spinning_line(edits.builder().original()(game))) {
    all.push_back({*line, tr("the hang spins in this loop")});
  }
  add_failing_lines(runner, edits, all);
  add_mending_edits(edits, all);
  std::vector<Suspect> suspects;
  for (const Suspect& one : all) {
    if (suspects.size() < kMostSuspects &&
        std::ranges::count(suspects, one.line, &Suspect::line) == 0)
      suspects.push_back(one);
  }
  return suspects;
}

}  // namespace snakecheck
