#include "puzzles/snake/engines.h"

#include <array>

#include "core/apple_sets.h"
#include "core/engine.h"
#include "core/footprint.h"
#include "core/line_grid.h"
#include "core/simulator.h"
#include "core/vector_grid.h"
#include "core/word_grid.h"
#include "oracle/judge.h"

namespace snakecheck {
namespace {

constexpr std::string_view kName = "the bitset simulator";

using NarrowGrid = LineGrid<8, 2>;

template <class Grid>
Subject on_grid(const char* name, Outcome (*play)(const Case&) = engine::simulate<Grid>) {
  return {name, [play](const Case& game) { return response_of(play(game)); },
          engine::state_at<Grid>};
}

}  // namespace

Subject bitset_simulator() {
  return {std::string(kName), [](const Case& game) { return response_of(simulate(game)); },
          state_at};
}

bool is_bitset_simulator(const Subject& subject) { return subject.name == kName; }

Judgement compare_with_variants(const Subject& subject, const Case& game) {
  static const std::array variants{
      on_grid<DoubleWordGrid>("two words"),
      on_grid<VectorGrid>("four apples at a time"),
      on_grid<AppleSets<DoubleWord>>("sets of apples"),
      on_grid<LineGrid<1>>("one word a line"),
      on_grid<NarrowGrid>("two-bit words"),
      on_grid<NarrowGrid>("the longest snake first",
                          engine::simulate_longest_first<NarrowGrid, Footprint<8, 2>>)};
  std::span<const Subject> twins;
  if (is_bitset_simulator(subject) && game.board_side <= NarrowGrid::kSide) twins = variants;
  if (!twins.empty() && game.board_side > DoubleWordGrid::kSide) twins = twins.subspan(2);
  return compare(subject, game, StateSampling::sampled, twins).judgement;
}

}  // namespace snakecheck
