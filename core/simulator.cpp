#include "core/simulator.h"

#include "core/apple_sets.h"
#include "core/engine.h"
#include "core/footprint.h"
#include "core/line_grid.h"
#include "core/vector_grid.h"
#include "core/word_grid.h"

namespace snakecheck {
namespace {

using WordOfApples = AppleSets<std::uint64_t>;

// Not inlined, so that a small board does not pay for a large one's stack frame.
template <class Grid>
[[gnu::noinline]] Outcome play_on(const Case& game) {
  return engine::simulate<Grid>(game);
}

#ifdef __x86_64__
// The baseline x86-64 has no instruction that counts bits, and none that VectorGrid needs.
template <class Grid>
[[gnu::flatten, gnu::target("popcnt,bmi,avx2")]] Outcome play_with_avx2_on(const Case& game) {
  return engine::simulate<Grid>(game);
}

const bool kHasAvx2 =
    (__builtin_cpu_init(), __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi"));

template <class Grid>
Outcome play_fastest_on(const Case& game) {
  using Fastest = std::conditional_t<std::is_same_v<Grid, DoubleWordGrid>, VectorGrid, Grid>;
  return kHasAvx2 ? play_with_avx2_on<Fastest>(game) : play_on<Grid>(game);
}
#else
template <class Grid>
Outcome play_fastest_on(const Case& game) {
  return play_on<Grid>(game);
}
#endif

// Calls `use` with the fastest grid that holds the game, as its template argument.
template <class Use>
auto with_grid_for(const Case& game, Use use) {
  if (game.board_side <= WordGrid::kSide) return use.template operator()<WordGrid>();
  if (game.board_side <= DoubleWordGrid::kSide) return use.template operator()<DoubleWordGrid>();
  if (game.board_side > LineGrid<1>::kSide) return use.template operator()<LineGrid<2>>();
  return apple_count(game) <= WordOfApples::kMostApples ? use.template operator()<WordOfApples>()
                                                        : use.template operator()<LineGrid<1>>();
}

}  // namespace

Outcome simulate(const Case& game) {
  return with_grid_for(game, [&]<class Grid>() {
    if constexpr (std::is_same_v<Grid, LineGrid<2>>) {
      return engine::simulate_longest_first<Grid, Footprint<2>>(game);
    } else {
      return play_fastest_on<Grid>(game);
    }
  });
}

// On the same grids, so that comparing states tests what `simulate` runs.
State state_at(const Case& game, int second) {
  return with_grid_for(game, [&]<class Grid>() { return engine::state_at<Grid>(game, second); });
}

}  // namespace snakecheck
