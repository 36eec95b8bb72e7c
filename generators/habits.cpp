#include "generators/habits.h"

#include <algorithm>

namespace snakecheck {

int draw_milestone(int most, Random& random) {
  int milestone = random.pick({100, 128, 128, 1000});
  while (2 * milestone <= most && random.chance(80)) milestone *= 2;
  return random.chance(25) ? milestone * random.between(1, std::max(1, most / milestone))
                           : milestone;
}

Habits draw_habits(int board_side, Random& random) {
  const auto amount = [&](int least, int most) {
    return random.pick({least, most, random.spread(least, most), random.spread(least, most),
                        random.between(least, most)});
  };
  Habits habits;
  habits.board_side = board_side;

  habits.turns = random.chance(30) ? random.between(0, 12) : amount(kMinTurns, kMaxTurns);
  habits.stride = random.pick(
      {Stride::brief, Stride::any, Stride::any, Stride::far, Stride::full, Stride::serpentine});
  habits.right_percent = random.pick({0, 100, 50, 50, random.between(10, 90)});
  habits.loop = 2 * amount(2, std::min(2 * (board_side - 1), kMaxApples / 2 + 1));
  habits.clearance = random.pick({0, habits.loop - 1, habits.loop, kMaxApples + 1});
  if (random.chance(30)) habits.goal = {amount(2, board_side), amount(2, board_side)};
  habits.loop_percent = random.pick({0, 0, 10, 40, 100});
  habits.extra_legs = random.pick({0, 0, 1, 4, 12, kMaxTurns});

  habits.finish = random.pick({Finish::wall, Finish::wall, Finish::bite_tail, Finish::bite_tail,
                               Finish::bite_tail, Finish::bite_body, Finish::graze, Finish::graze});
  habits.last_loop = habits.finish != Finish::wall && random.chance(85);
  if (random.chance(25)) {
    habits.milestone = draw_milestone(habits.turns * board_side / 2, random);
  }
  habits.appetite = amount(0, kMaxApples);
  habits.placement = random.pick({Placement::early, Placement::early, Placement::late,
                                  Placement::scattered, Placement::clustered});
  habits.strays = random.chance(40) ? 0 : amount(1, kMaxApples);
  habits.strays_near = random.chance(50);
  habits.order = random.pick({Order::as_eaten, Order::reversed, Order::sorted, Order::shuffled});

  habits.late_turns = random.chance(50) ? 0 : random.pick({1, amount(1, kMaxTurns)});
  habits.late_until = random.pick({0, 0, kMaxTime, kMaxTime, random.spread(1, kMaxTime)});
  return habits;
}

}  // namespace snakecheck
