#include "generators/profiles.h"

#include <algorithm>
#include <array>

#include "generators/compose.h"
#include "generators/manoeuvres.h"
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

int length_for(int board_side, Random& random) {
  const int most = std::min(kMaxApples + 1, board_side * board_side * 2 / 3 + 1);
  return random.pick(
      {most, random.between(3, most), random.between(3, most), random.spread(3, most)});
}

Case tangled(Random& random) {
  const int n = random.pick(
      {random.between(4, 12), random.between(8, 40), random.between(8, kMaxSide), kMaxSide});
  Pilot pilot(Case{n, {}, {}}, 0);
  const int length = length_for(n, random);
  // The tangle may lie anywhere, and the snake may come to it long or short.
  if (random.chance(70)) {
    const int early = random.pick({0, 0, length, random.between(0, length)});
    for (const Direction way : {Direction{0, 1}, Direction{1, 0}}) {
      for (int cells = random.between(1, n - 1); cells > 0; --cells) {
        pilot.go(way);
        if (pilot.length() < early) pilot.eat();
      }
    }
  }
  for (int phases = random.between(1, 3); phases > 0; --phases) {
    tangle(pilot, random.pick({kMaxTurns, random.between(4, kMaxTurns), random.between(4, 40)}),
           length, random);
  }
  if (random.chance(15))
    return retrace(Pilot(pilot.game(), pilot.now() - random.spread(0, 16)), random);
  // A snake that has walked into a corner backs out of it.
  for (int tries = 0; tries < 3 && !strike(pilot, 0, random); ++tries) {
    pilot = Pilot(pilot.game(), pilot.now() - random.spread(1, 16));
  }
  Case game = pilot.game();
  if (random.chance(50)) random.shuffle(game.apples);
  return game;
}

Case coincidences(Random& random) {
  const int second = random.chance(75) ? random.pick({64, 128, 256, 256, 512, 1024, 1024, 2048,
                                                      4096, random.pick({100, 1000, 8192})})
                                       : draw_milestone(random.pick({1000, 1000, 9000}), random);
  return end_around(random.chance(50) ? tangled(random) : compose(long_snake(random), random),
                    second, random);
}

// Turns after the end whose times, or gaps, are those of the game but for a round number.
Case with_echoes(Case game, Random& random) {
  const int end = Pilot(game, kMaxTime).now() + 1;
  std::erase_if(game.turns, [&](Turn turn) { return turn.time >= end; });
  const int period =
      random.pick({1 << random.between(7, 13), 1000, random.between(end, end + 2000)});
  const int echoed = game.turns.empty() || random.chance(50)
                         ? random.between(1, end)
                         : game.turns.back().time + random.between(0, 2);
  for (int time = echoed + period, left = random.pick({1, kMaxTurns});
       time <= kMaxTime && left-- > 0; time += period) {
    if (time >= end) game.turns.push_back({time, random.pick({Side::left, Side::right})});
  }
  return repaired(std::move(game));
}

Case any_kind(Random& random) {
  const int percent = random.below(100);
  if (percent < 4) return with_echoes(compose(any_board(random), random), random);
  if (percent < 50) return tangled(random);
  if (percent < 60) return coincidences(random);
  const Case game = compose(mixed(random), random);
  return percent < 90
             ? game
             : end_around(game, random.between(1, Pilot(game, kMaxTime).now() + 1), random);
}

constexpr std::array<Profile, 12> kProfiles{{
    {"swarm", "a mix of all the others but uniform", mixed, any_kind},
    {"any-board", "any board, every habit drawn freely", any_board},
    {"tiny", "boards up to 6 and a dozen turns", tiny},
    {"long-snake", "loops that a snake of up to 101 cells just fills", long_snake},
    {"marathon", "long runs on large boards, up to 10000 seconds", marathon},
    {"spiral", "turns to one side wherever it can", spiral},
    {"full-board", "sweeps a small board, eating all the way", full_board},
    {"boundaries", "plays around rows and columns 8, 16, 32, 64 and 100", boundaries},
    {"uniform", "every number uniform within its limits: a baseline", nullptr, uniform},
    {"walks", "a mix of the seven from any-board to boundaries", mixed},
    {"tangled", "stairs, combs, coils and mazes, and then a bite of any cell", nullptr, tangled},
    {"coincidences", "a meal, a turn or a bite at a round second", nullptr, coincidences},
}};

}  // namespace

Case Profile::draw(Random& random) const {
  return make != nullptr ? make(random) : compose(habits(random), random);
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
