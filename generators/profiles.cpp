#include "generators/profiles.h"

#include <algorithm>
#include <array>

#include "generators/compose.h"
#include "generators/repair.h"

namespace snakecheck {
namespace {

Habits any_board(Random& random) {
  return draw_habits(random.pick({random.spread(kMinSide, kMaxSide), random.between(4, 30),
                                  random.between(kMinSide, kMaxSide), kMaxSide}),
                     random);
}

Habits tiny(Random& random) {
  Habits habits = draw_habits(random.between(kMinSide, 6), random);
  habits.turns = random.between(1, 12);
  habits.late_turns = std::min(habits.late_turns, 2);
  return habits;
}

Habits long_snake(Random& random) {
  Habits habits = draw_habits(random.pick({kMaxSide, random.between(27, kMaxSide)}), random);
  habits.loop = 2 * random.pick({50, 51, random.between(16, 51)});
  habits.clearance = habits.loop - 1;
  habits.turns = std::max(habits.turns, 6);
  habits.appetite = kMaxApples;
  if (habits.stride == Stride::brief) habits.stride = Stride::any;
  return habits;
}

Habits marathon(Random& random) {
  Habits habits = draw_habits(random.pick({kMaxSide, kMaxSide, random.between(30, 99)}), random);
  habits.turns = random.pick({kMaxTurns, kMaxTurns - 1, random.between(50, kMaxTurns)});
  habits.stride = random.pick({Stride::full, Stride::full, Stride::far});
  habits.loop_percent = random.pick({0, 0, 0, 5});
  habits.extra_legs = std::min(habits.extra_legs, 4);
  habits.goal = kStart;
  habits.milestone =
      random.chance(40) ? draw_milestone(habits.turns * habits.board_side, random) : 0;
  return habits;
}

Habits spiral(Random& random) {
  Habits habits = any_board(random);
  habits.turns = random.pick({kMaxTurns, random.between(8, kMaxTurns)});
  habits.right_percent = random.pick({0, 100});
  habits.stride = random.pick({Stride::full, Stride::far, Stride::any});
  habits.clearance = random.pick({0, habits.loop, kMaxTime});
  return habits;
}

Habits full_board(Random& random) {
  Habits habits = draw_habits(random.pick({10, random.between(kMinSide, 11)}), random);
  habits.turns = 2 * habits.board_side + random.between(-2, 4);
  habits.stride = random.pick({Stride::full, Stride::serpentine});
  habits.clearance = kMaxTime;
  habits.goal = kStart;
  habits.loop_percent = 0;
  habits.milestone = 0;
  habits.last_loop = false;
  habits.finish = random.pick({Finish::wall, Finish::bite_body, habits.finish});
  habits.appetite = kMaxApples;
  return habits;
}

Habits boundaries(Random& random) {
  const int edge = random.pick({8, 16, 32, 64, 64, 64, kMaxSide - 1});
  const int n = random.pick({edge, edge + 1, kMaxSide, random.between(edge, kMaxSide)});
  Habits habits = draw_habits(n, random);
  const auto near_edge = [&] {
    return std::min(n, edge + random.pick({0, 1, random.between(-2, 3)}));
  };
  habits.goal = {near_edge(), near_edge()};
  if (random.chance(50)) habits.turns = random.between(2, 6);  // So that it ends right there.
  if (random.chance(50)) {
    (random.chance(50) ? habits.goal.row : habits.goal.column) = random.between(2, n);
  }
  habits.stride = random.pick({Stride::brief, Stride::brief, Stride::any});
  habits.loop = std::min(habits.loop, 2 * random.between(2, 20));
  return habits;
}

Habits mixed(Random& random) {
  return random.pick({any_board, any_board, any_board, any_board, any_board, tiny, tiny, tiny, tiny,
                      long_snake, long_snake, boundaries, boundaries, spiral, full_board, marathon,
                      marathon})(random);
}

// Every number uniform within its limits: the baseline that the walks are measured against.
Case uniform(Random& random) {
  Case game;
  const int n = game.board_side = random.between(kMinSide, kMaxSide);
  game.apples.resize(random.between(0, kMaxApples));
  for (Cell& apple : game.apples) apple = {random.between(1, n), random.between(1, n)};
  game.turns.resize(random.between(kMinTurns, kMaxTurns));
  for (Turn& turn : game.turns) {
    turn = {random.between(1, kMaxTime), random.pick({Side::left, Side::right})};
  }
  return repaired(game);
}

constexpr std::array<Profile, 9> kProfiles{{
    {"swarm", "a mix of all the walking profiles", mixed},
    {"any-board", "any board, every habit drawn freely", any_board},
    {"tiny", "boards up to 6 and a dozen turns", tiny},
    {"long-snake", "loops that a snake of up to 101 cells just fills", long_snake},
    {"marathon", "long runs on large boards, up to 10000 seconds", marathon},
    {"spiral", "turns to one side wherever it can", spiral},
    {"full-board", "sweeps a small board, eating all the way", full_board},
    {"boundaries", "plays around rows and columns 8, 16, 32, 64 and 100", boundaries},
    {"uniform", "every number uniform within its limits: a baseline", nullptr},
}};

}  // namespace

Case Profile::draw(Random& random) const {
  return habits != nullptr ? compose(habits(random), random) : uniform(random);
}

Case Profile::draw(std::uint64_t seed, std::uint64_t index) const {
  Random random(seed, index);
  return draw(random);
}

std::span<const Profile> profiles() { return kProfiles; }

const Profile* find_profile(std::string_view name) {
  const auto* found = std::ranges::find(kProfiles, name, &Profile::name);
  return found == kProfiles.end() ? nullptr : found;
}

const Profile& swarm() { return kProfiles.front(); }

}  // namespace snakecheck
