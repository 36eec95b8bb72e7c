// The simulator, for any grid: it moves the head a whole straight run at a time.
//
// The apples lie in a bitset grid, so those of a run are one mask. The body is never drawn and the
// tail never moved: the body is the last `length` cells of the runs so far, and a bite is a
// crossing with one of them that the tail has not passed yet.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <type_traits>

#include "core/case.h"
#include "core/outcome.h"
#include "core/run.h"

namespace snakecheck::engine {

// The runs so far. Each ends in the second in which the next starts.
using Trail = std::array<Run, kMaxTurns + 1>;

// The snake when it has stopped, `cells` cells into run `index` of the trail.
struct Stop {
  int index;
  int cells;
  int length;
};

// No turn lies beyond it, as the compiler can see.
inline constexpr int kNoHorizon = std::numeric_limits<int>::max();

// Whether 0 <= number < end, in one comparison.
constexpr bool is_below(int number, int end) {
  return static_cast<unsigned>(number) < static_cast<unsigned>(end);
}

// How many cells, up to `cells`, the head can go along run `index` before it would bite.
//
// Only runs across this one count. The head meets a run on its own line at a corner, which belongs
// to a crossing run too, and beyond a free corner it cannot gain on the tail: the apples are gone.
template <class Grid>
int cells_before_bite(const Trail& trail, int index, int cells, int length, const Grid& apples) {
  const Run& run = trail[index];
  const int tail_laid = run.start - length + 1;
  for (int old = index - 3; old >= 0 && trail[old + 1].start >= tail_laid; old -= 2) {
    const int ahead = run.distance_to(trail[old].line);
    const int laid = trail[old].start + trail[old].distance_to(run.line);
    const int laying = trail[old + 1].start - trail[old].start;
    // One branch, since either half alone is hard to predict.
    const int crosses =
        int{is_below(ahead - 1, cells)} & int{is_below(laid - trail[old].start, laying + 1)};
    // On the way there the tail moves once for each cell passed that holds no apple.
    if (crosses != 0 && laid >= tail_laid + ahead - 1 - apples.count(run.span(ahead)))
      cells = ahead - 1;
  }
  return cells;
}

// A grid that keeps the cells passed can rule a bite out. The two tests make one branch.
template <class Grid>
bool may_meet_body(const Grid& grid, Span span, bool is_long_enough) {
  if constexpr (requires { grid.meets_passed(span); }) {
    return (int{is_long_enough} & int{grid.meets_passed(span)}) != 0;
  } else {
    return is_long_enough;
  }
}

template <class Grid>
[[gnu::always_inline]] inline Grid apples_of(const Case& game) {
  if constexpr (std::is_constructible_v<Grid, Case>) {
    return Grid(game);
  } else {
    Grid apples(game.board_side);
    for (const Cell apple : game.apples) apples.add(apple);
    return apples;
  }
}

// Plays a snake that starts with `length` until the next move would end the game, or second
// `horizon` is over.
template <class Grid>
[[gnu::always_inline]] inline Stop advance(const Case& game, int horizon, int length, Grid& apples,
                                           Trail& trail) {
  const int board_side = game.board_side;
  Run run = kFirstRun;
  int index = 0;
  int last_cells = kMaxSide;
  // To lie on the line ahead, the body must reach back over the last two runs and then return as
  // far as the last one went. Most snakes are too short for that, and need no look at the trail.
  int reach = kMaxTime;
  trail[0] = run;
  auto turn = game.turns.begin();
  const auto last_turn = game.turns.end();
  const auto reaches_next_turn = [&]() __attribute__((always_inline)) {
    if (turn == last_turn) return false;
    const int cells = turn->time - run.start;
    if (!is_below(run.place_after(cells), board_side) || turn->time > horizon) return false;
    if (may_meet_body(apples, run.span(cells), length > reach) &&
        cells_before_bite(trail, index, cells, length, apples) < cells) [[unlikely]]
      return false;
    length += apples.take(run.span(cells));
    reach = 2 * cells + last_cells;
    last_cells = cells;
    run = run.after(*turn++);
    trail[++index] = run;
    return true;
  };
  // Two at a time, so that the compiler knows the axis of each.
  while (reaches_next_turn() && reaches_next_turn()) {
  }
  int cells = std::min(run.cells_to_edge(board_side), horizon - run.start);
  if (may_meet_body(apples, run.span(cells), length > reach))
    cells = cells_before_bite(trail, index, cells, length, apples);
  return {index, cells, length + apples.take(run.span(cells))};
}

inline Outcome outcome_of(const Run& run, int cells, int length, int board_side) {
  return {.end_time = run.start + cells + 1,
          .ending = cells == run.cells_to_edge(board_side) ? Ending::wall : Ending::body,
          .head = run.cell_after(cells + 1),
          .length = length,
          .apples_eaten = length - 1};
}

template <class Grid>
Outcome simulate(const Case& game) {
  Grid apples = apples_of<Grid>(game);
  Trail trail;
  const Stop stop = advance(game, kNoHorizon, 1, apples, trail);
  return outcome_of(trail[stop.index], stop.cells, stop.length, game.board_side);
}

// First plays a snake that is as long from the start as the real one could ever grow. If even that
// one reaches a wall, so does the real one, and it has eaten the apples under the footprint. That
// takes no branch for an apple, which pays where there is room to miss the body.
template <class Grid, class Footprint>
[[gnu::noinline]] Outcome simulate_longest_first(const Case& game) {
  Footprint footprint(game.board_side);
  Trail trail;
  const Stop stop = advance(game, kNoHorizon, 1 + apple_count(game), footprint, trail);
  const Run& run = trail[stop.index];
  if (stop.cells != run.cells_to_edge(game.board_side)) return simulate<Grid>(game);
  int length = 1;
  for (const Cell apple : game.apples) length += footprint.covers(apple);
  return outcome_of(run, stop.cells, length, game.board_side);
}

template <class Grid>
State state_at(const Case& game, int second) {
  Grid apples = apples_of<Grid>(game);
  Trail trail;
  const Stop stop = advance(game, std::max(second, 0), 1, apples, trail);
  const Run* run = &trail[stop.index];
  State state{run->start + stop.cells, run->heading(), {}, {}};
  state.body.reserve(stop.length);
  for (int laid = state.second; laid > state.second - stop.length; --laid) {
    if (laid < run->start) --run;
    state.body.push_back(run->cell_after(laid - run->start));
  }
  state.apples.reserve(game.apples.size());
  for (const Cell apple : game.apples) {
    const Span cell{kAlongRow, apple.row - 1, apple.column - 1, apple.column - 1};
    if (apples.count(cell) != 0) state.apples.push_back(apple);
  }
  return state;
}

}  // namespace snakecheck::engine
