#include "generators/suite.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>

#include "generators/compose.h"
#include "generators/profiles.h"
#include "generators/traits.h"
#include "oracle/oracle.h"

namespace snakecheck {
namespace {

using T = const Traits&;
using H = Habits&;
using enum Finish;

// The suite holds, for each goal, the first case of a fixed stream that meets it.
struct Goal {
  std::string_view name;
  std::string_view profile;
  int board_side;
  Finish finish;
  int loop;  // 0 leaves it to the profile.
  bool (*met)(T);
  void (*lean)(Habits&) = [](Habits&) {};  // Makes a rare goal likelier.
};

bool grazes(T t) { return t.grazing_length == t.outcome.length; }

// Both too short a body and too long a one would show, and so would one apple too many.
bool pinched(T t) { return t.bites_tail() && t.grazing_length == t.outcome.length - 1; }

bool crowded(T t) { return t.apples >= std::min(kMaxApples, t.board_side * t.board_side / 3); }
bool busy(T t) { return t.turns_played >= 40 && crowded(t); }
bool bites_start(T t) { return t.outcome.head == kStart && t.outcome.length == t.outcome.end_time; }
bool fills_board(T t) { return t.outcome.length == t.board_side * t.board_side; }
bool tight(T t) { return t.bites_tail() && t.outcome.length > 5; }
bool wanders(T t) { return t.turns_played >= 6 && t.outcome.length > 3; }
bool in_far_corner(T t) { return t.outcome.head.row > 65 && t.outcome.head.column > 65; }
bool on_boundary(T t) { return t.word_crossings >= 6 && t.outcome.length > 6; }

void strays_near(H h) { h.strays_near = true; }

// Full laps of the board for as long as the turns last.
void laps(H h) {
  h.turns = kMaxTurns;
  h.stride = Stride::full;
  h.goal = kStart;
  h.loop_percent = 0;
  h.clearance = 0;
}

template <int Second>
void milestone(H h) {
  h.milestone = Second;
}

constexpr auto kGoals = std::to_array<Goal>({
    {"shortest-game", "tiny", 2, wall, 0,
     [](T t) { return t.outcome.end_time == 2 && t.apples == 0 && t.turns_played == t.turns; }, [](H h) { h.turns = 1; }},
    {"only-turn-at-10000", "tiny", 3, wall, 0,
     [](T t) { return t.last_turn_time == kMaxTime && t.turns_played <= 1; }},
    {"smallest-board-filled", "full-board", 2, bite_tail, 0, bites_start},
    {"smallest-board-100-turns", "spiral", 2, graze, 0,
     [](T t) { return t.turns_played == kMaxTurns && grazes(t); }},
    {"one-cell-snake-laps", "spiral", 7, wall, 0,
     [](T t) { return t.apples == 0 && t.outcome.end_time > 590; }, laps},
    {"small-tail-bite", "tiny", 4, bite_tail, 4, [](T t) { return t.bites_tail() && t.outcome.end_time > 8 && t.eats_last_cell; }},
    {"small-graze", "tiny", 4, graze, 6, [](T t) { return grazes(t) && t.turns_played > 8; }},
    {"small-body-bite-at-a-turn", "tiny", 5, bite_body, 0, [](T t) { return t.bite_depth > 1 && t.turn_at_end; }},
    {"small-graze-then-bite", "any-board", 5, bite_tail, 0, pinched},
    {"start-cell-bite", "any-board", 6, bite_tail, 12, bites_start},
    {"start-cell-reused", "any-board", 6, graze, 20,
     [](T t) { return t.corners == 4 && t.emptied_revisits > 10 && grazes(t); }},
    {"left-wall-at-a-turn", "any-board", 7, wall, 0, [](T t) { return t.outcome.head.column == 0 && wanders(t) && t.turn_at_end; }},
    {"board-8-busy-graze", "any-board", 8, graze, 0, [](T t) { return grazes(t) && busy(t); }},
    {"board-8-right-wall", "any-board", 8, wall, 0,
     [](T t) { return t.outcome.head.column > 8 && t.outcome.head.row < 8 && wanders(t) && t.apple_past_wall; }, strays_near},
    {"board-9-busy-tail-bite", "any-board", 9, bite_tail, 0,
     [](T t) { return pinched(t) && busy(t); }},
    {"board-9-filled-to-wall", "full-board", 9, wall, 0,
     [](T t) { return fills_board(t) && !t.bites(); }},
    {"board-10-filled", "full-board", 10, bite_body, 0,
     [](T t) { return fills_board(t) && t.bites(); }},
    {"coiled-length-101", "full-board", 11, bite_body, 0,
     [](T t) { return t.outcome.length == 101 && t.bites(); }},
    {"board-12-busy-graze", "any-board", 12, graze, 10,
     [](T t) { return grazes(t) && busy(t) && t.corners > 2; }},
    {"bite-across-second-256", "any-board", 13, bite_tail, 24, [](T t) { return t.bites_tail() && t.outcome.length > 16 && t.bitten_second == 256; }, milestone<256>},
    {"left-spiral-to-bottom-wall", "spiral", 15, wall, 0, [](T t) { return t.left_streak >= 70 && t.outcome.head.row > 15 && t.turn_at_end; }, [](H h) { h.turns = 95; h.right_percent = 0; h.late_turns = 1; h.late_until = 0; }},
    {"right-spiral", "spiral", 16, bite_tail, 0,
     [](T t) { return t.right_streak >= 90 && t.bites_tail(); }},
    {"board-17-graze-then-bite", "any-board", 17, bite_tail, 18,
     [](T t) { return pinched(t) && crowded(t) && !t.eaten_in_order; }},
    {"board-21-long-graze", "any-board", 21, graze, 40,
     [](T t) { return grazes(t) && t.outcome.length > 30 && busy(t); }},
    {"top-wall-at-a-turn", "any-board", 25, wall, 0, [](T t) { return t.outcome.head.row == 0 && wanders(t) && t.turn_at_end; }},
    {"board-32-laps-then-graze", "marathon", 32, graze, 0,
     [](T t) { return grazes(t) && t.corners == 4 && crowded(t) && t.outcome.end_time > 2900; }, laps},
    {"board-33-bite-across-second-1000", "marathon", 33, bite_tail, 34, [](T t) { return t.bites_tail() && t.corners == 4 && t.outcome.length > 32 && t.bitten_second == 1000; }, milestone<1000>},
    {"start-cell-bite-length-100", "long-snake", 40, bite_tail, 100,
     [](T t) { return bites_start(t) && t.outcome.length == 100; }},
    {"length-66-graze-then-bite", "long-snake", 50, bite_tail, 66, [](T t) { return pinched(t) && t.outcome.length == 66; }},
    {"board-51-busy-graze", "any-board", 51, graze, 52,
     [](T t) { return grazes(t) && busy(t) && t.outcome.length > 40; }},
    {"board-64-bite-across-second-2048", "marathon", 64, bite_tail, 0, [](T t) { return tight(t) && t.corners == 4 && crowded(t) && t.bitten_second == 2048; }, milestone<2048>},
    {"board-64-right-wall", "boundaries", 64, wall, 0,
     [](T t) { return t.outcome.head.column > 64 && t.outcome.head.row < 64 && wanders(t) && t.last_meal == t.last_turn_time; }},
    {"board-65-corners-graze", "marathon", 65, graze, 0,
     [](T t) { return grazes(t) && t.corners == 4 && t.outcome.length > 10; }},
    {"word-boundary-tail-bite", "boundaries", 70, bite_tail, 0,
     [](T t) { return t.bites_tail() && on_boundary(t); }},
    {"board-99-left-spiral-graze", "spiral", 99, graze, 0,
     [](T t) { return grazes(t) && t.left_streak >= 50; }},
    {"straight-to-right-wall", "any-board", 100, wall, 0,
     [](T t) { return t.turns_played == 0 && t.outcome.length > 50; }},
    {"one-turn-to-bottom-wall", "marathon", 100, wall, 0,
     [](T t) { return t.outcome.head.row > 100 && t.outcome.head.column == 100; }},
    {"far-right-wall-at-a-turn", "any-board", 100, wall, 0, [](T t) { return t.outcome.head.column > 100 && wanders(t) && t.turn_at_end && t.apple_past_wall; }, strays_near},
    {"far-left-wall", "any-board", 100, wall, 0,
     [](T t) { return t.outcome.head.column == 0 && t.outcome.head.row > 64 && wanders(t) && t.apple_past_wall; }, strays_near},
    {"100-turns-until-10000", "any-board", 100, bite_tail, 0,
     [](T t) { return t.bites() && t.turns == kMaxTurns && t.last_turn_time == kMaxTime; }},
    {"word-boundary-graze", "boundaries", 100, graze, 0,
     [](T t) { return grazes(t) && on_boundary(t) && crowded(t); }},
    {"word-boundary-graze-then-bite", "boundaries", 100, bite_tail, 0,
     [](T t) { return pinched(t) && on_boundary(t); }},
    {"tail-bite-at-64-64", "boundaries", 100, bite_tail, 0,
     [](T t) { return t.bites_tail() && t.outcome.head == Cell{64, 64} && t.word_crossings > 0; }},
    {"tail-bite-at-65-65", "boundaries", 100, bite_tail, 0,
     [](T t) { return t.bites_tail() && t.outcome.head == Cell{65, 65} && t.outcome.length > 8; }, [](H h) { h.goal = {67, 65}; h.turns = 5; h.loop = 12; }},
    {"far-corner-tail-bite", "boundaries", 100, bite_tail, 0,
     [](T t) { return t.bites_tail() && in_far_corner(t) && crowded(t); }},
    {"last-row-tail-bite", "any-board", 100, bite_tail, 0,
     [](T t) { return t.bites_tail() && t.outcome.head.row == 100 && t.outcome.length > 10; }},
    {"last-column-full-of-apples", "long-snake", 100, bite_tail, 100, [](T t) { return tight(t) && t.outcome.head.column == 100 && t.most_in_column > 70 && t.eats_last_cell; }, [](H h) { h.goal = {kMaxSide, kMaxSide}; h.turns = 6; h.placement = Placement::clustered; }},
    {"length-100-tail-bite", "long-snake", 100, bite_tail, 100,
     [](T t) { return t.bites_tail() && t.outcome.length == 100 && t.apples == 100 && busy(t); }},
    {"length-100-graze-then-bite", "long-snake", 100, bite_tail, 100,
     [](T t) { return pinched(t) && t.outcome.length == 100 && t.eaten_in_order; }},
    {"length-101-graze", "long-snake", 100, graze, 102,
     [](T t) { return t.grazing_length == 101 && busy(t); }},
    {"length-101-bite", "long-snake", 100, bite_body, 100, [](T t) { return t.outcome.length == 101 && t.bite_depth == 1 && t.outcome.end_time > 1000; }},
    {"length-101-sweep", "long-snake", 100, wall, 102,
     [](T t) { return t.outcome.length == 101 && t.turns_played > 90 && t.nearest_miss == 0; }},
    {"100-stray-apples-graze", "marathon", 100, graze, 4,
     [](T t) { return grazes(t) && t.outcome.length == 3 && crowded(t) && t.corners < 4 && t.outcome.end_time > 5000; }},
    {"bite-on-100th-turn", "any-board", 100, bite_tail, 0,
     [](T t) { return t.bites_tail() && t.turns_played == kMaxTurns && t.outcome.length > 10; }},
    {"past-second-1000-then-turn-at-10000", "marathon", 100, wall, 0, [](T t) { return t.outcome.end_time > 1010 && t.outcome.end_time < 1100 && t.turns == t.turns_played + 1; }, [](H h) { h.milestone = 1000; h.late_turns = 1; h.late_until = kMaxTime; }},
    {"marathon-late-apples-then-bite", "marathon", 100, bite_tail, 80, [](T t) { return tight(t) && t.last_meal > 7000 && t.corners < 4; }},
    {"marathon-laps-then-graze", "marathon", 100, graze, 0,
     [](T t) { return grazes(t) && t.outcome.end_time > 9000 && t.emptied_revisits > 100; }},
    {"marathon-bite-across-second-8192", "marathon", 100, bite_tail, 100, [](T t) { return t.bites_tail() && t.outcome.length == 100 && t.bitten_second == 8192; }, milestone<8192>},
    {"longest-game-no-apples", "marathon", 100, wall, 0,
     [](T t) { return t.outcome.end_time == kMaxTime && t.apples == 0; }},
    {"longest-game-length-101", "marathon", 100, wall, 0,
     [](T t) { return t.outcome.end_time == kMaxTime && t.outcome.length == 101; }},
});
static_assert(kGoals.size() <= 60);

Case meet(const Goal& goal, std::uint64_t stream) {
  for (std::uint64_t attempt = 0; attempt < 100'000; ++attempt) {
    Random random(stream, attempt);
    Habits habits = find_profile(goal.profile)->habits(random);
    habits.board_side = goal.board_side;
    habits.goal = {std::min(habits.goal.row, goal.board_side),
                   std::min(habits.goal.column, goal.board_side)};
    habits.finish = goal.finish;
    habits.milestone = 0;
    if (goal.loop != 0) habits.loop = goal.loop;
    if (goal.profile != "full-board") habits.last_loop = goal.finish != wall;
    goal.lean(habits);
    Case game = compose(habits, random);
    if (goal.met(traits_of(game, oracle::play(game)))) return game;
  }
  throw std::logic_error("no case meets the suite's goal " + std::string(goal.name));
}

}  // namespace

const std::vector<NamedCase>& suite() {
  static const std::vector<NamedCase> cases = [] {
    std::vector<NamedCase> made;
    for (const Goal& goal : kGoals) {
      const std::string number = std::to_string(101 + made.size()).substr(1);
      made.push_back({number + "-" + std::string(goal.name), meet(goal, made.size())});
    }
    return made;
  }();
  return cases;
}

}  // namespace snakecheck
