#include "generators/hints.h"

#include <algorithm>
#include <cstdlib>

#include "generators/manoeuvres.h"
#include "generators/repair.h"

namespace snakecheck {
namespace {

Case ended(Pilot pilot, Random& random) {
  if (random.chance(25)) pilot.eat();
  strike(pilot, 0, random);
  return pilot.game();
}

Case with_head_moved(const Case& game, int second, int down, int right, Random& random) {
  const Cell head = Pilot(game, second).head();
  Cell cell{std::clamp(head.row + down, 1, kMaxSide), std::clamp(head.column + right, 1, kMaxSide)};
  // An odd step takes a second more or less, or a step aside.
  if ((down + right) % 2 != 0 && random.chance(30)) ++second;
  if (random.chance(15)) second = std::max(second, distance_between(kStart, cell));
  return ended(pilot_at(game, second, cell, random), random);
}

// The same path, with more or fewer of its apples before that second.
Case with_length_changed(Case game, int second, int change, Random& random) {
  const Pilot pilot(game, second);
  random.shuffle(game.apples);
  game.apples.resize(std::clamp(apple_count(game) + std::min(change, 0), 0, kMaxApples));
  for (int at = pilot.now(); change > 0 && at > 0; --at) {
    if (std::ranges::count(game.apples, pilot.at(at)) != 0) continue;
    game.apples.insert(game.apples.begin(), pilot.at(at));
    --change;
  }
  return end_around(repaired(std::move(game)), second, random);
}

// What the program reads before the first second.
Case with_input_changed(Case game, int change, Random& random) {
  if (random.chance(50))
    game.board_side += change;
  else if (random.chance(50))
    return with_length_changed(game, kMaxTime, change, random);
  else
    game.turns.back().time += change;
  return repaired(std::move(game));
}

}  // namespace

Case follow_hint(const Case& game, Hint hint, Random& random) {
  const std::int64_t difference = std::int64_t{hint.right} - hint.left;
  const int change = static_cast<int>(std::clamp<std::int64_t>(difference, -99'999, 99'999)) *
                     (random.chance(70) ? 1 : -1);
  if (hint.second == 0) {
    const int operand = std::clamp(random.pick({hint.left, hint.right}), 1, kMaxTime);
    return random.chance(50) ? with_input_changed(game, change, random)
                             : end_around(game, operand, random);
  }
  if (change != 0 && random.chance(20)) {
    const int second = std::clamp(hint.second + change, 1, kMaxTime);
    return ended(pilot_at(game, second, Pilot(game, hint.second).head(), random), random);
  }
  if (change == 0) return end_around(game, hint.second, random);
  if (std::abs(change) >= kMaxSide) {
    if (random.chance(60)) return end_around(game, hint.second + change, random);
    const int width = random.pick(
        {game.board_side, game.board_side + 1, game.board_side + 2, 100, 101, 102, 128, 256, 1000});
    const int down = change / width + (random.chance(50) ? 0 : (change > 0 ? 1 : -1));
    return with_head_moved(game, hint.second, down, change - down * width, random);
  }
  switch (random.below(7)) {
    case 0:
    case 1:
      return with_head_moved(game, hint.second, change, 0, random);
    case 2:
    case 3:
      return with_head_moved(game, hint.second, 0, change, random);
    case 4:
      return with_length_changed(game, hint.second, change, random);
    case 5:
      return with_input_changed(game, change, random);
    default:
      return end_around(game, hint.second + change, random);
  }
}

}  // namespace snakecheck
