#include "generators/manoeuvres.h"

#include <algorithm>

#include "generators/feeding.h"
#include "generators/repair.h"

namespace snakecheck {
namespace {

constexpr int kStrikeTurns = 4;
constexpr int kTries = 24;

struct Step {
  Side side;
  int cells;
};

std::vector<Step> draw_pattern(int board_side, Random& random) {
  const int most = std::min(board_side - 1, random.pick({1, 2, 3, 3, 6, 12, 30, 50}));
  const auto cells = [&] { return random.between(1, most); };
  const Side side = random.pick({Side::left, Side::right});
  const Side other = opposite(side);
  const int first = cells();
  const int second = cells();
  switch (random.below(6)) {
    case 0:
      return {{side, first}, {other, second}};
    case 1:
      return {{side, first}, {other, 1}, {other, first}, {side, random.pick({1, 1, 2})}};
    case 2:
      return {{side, random.pick({first, most})}, {side, random.pick({second, 1})}};
    default:
      std::vector<Step> steps(random.pick({3, 4, 6, 8, kMaxTurns, kMaxTurns}));
      for (Step& step : steps) step = {random.pick({side, other}), cells()};
      return steps;
  }
}

// The side that is wished for, unless that leads into a dead end sooner than the other.
Direction open_way(const Pilot& pilot, Side side, int cells) {
  const Direction wished = pilot.direction().turned(side);
  const Direction other = pilot.direction().turned(opposite(side));
  const int room = pilot.room(wished, cells);
  if (room == cells || (room > 0 && room >= pilot.room(other, cells))) return wished;
  return pilot.room(other, 1) > 0 ? other : pilot.direction();
}

// Returns false if it cannot move.
bool run(Pilot& pilot, Direction way, int cells, int length, int eating_percent, Random& random) {
  cells = pilot.room(way, cells);
  int left = cells;
  for (; left > 0 && pilot.length() < length; --left) {
    pilot.go(way);
    if (random.chance(eating_percent)) pilot.eat();
  }
  pilot.go(way, left);
  return cells > 0;
}

bool fly_to(Pilot& pilot, Cell cell, int seconds, int meals, Random& random) {
  const int first = random.below(4);
  for (int way = first; way < first + 4; ++way) {
    const auto flight =
        flight_between(pilot.head(), cell, seconds, way % 2 == 0, way % 4 < 2 ? 1 : -1);
    if (flight && pilot.fly(*flight, meals)) return true;
  }
  return false;
}

int draw_length(Random& random) {
  return random.pick({random.spread(4, kMaxApples), random.between(4, kMaxApples), kMaxApples + 1});
}

}  // namespace

void tangle(Pilot& pilot, int turns, int length, Random& random) {
  const std::vector<Step> pattern = draw_pattern(pilot.board_side(), random);
  const int slip_percent = random.pick({0, 0, 5, 25});
  const int eating_percent = random.pick({100, 100, 50, random.between(5, 95)});
  for (int i = 0; i < turns && pilot.turns_left() > kStrikeTurns; ++i) {
    Step step = pattern[i % pattern.size()];
    if (random.chance(slip_percent)) step.cells = std::max(1, step.cells + random.between(-2, 2));
    const Direction way = open_way(pilot, step.side, step.cells);
    if (!run(pilot, way, step.cells, length, eating_percent, random)) return;
  }
}

void cruise(Pilot& pilot, int second, int length, Random& random) {
  const int eating_percent = random.pick({100, 50, 10, 2});
  const int side = pilot.board_side();
  while (pilot.now() < second) {
    const int left = second - pilot.now();
    const int pace =
        std::min(side - 1, left / std::max(1, pilot.turns_left() - 4 * kStrikeTurns) + 1);
    const Direction way = open_way(pilot, random.pick({Side::left, Side::right}), pace);
    const int room = pilot.room(way, left);
    const int cells = random.between(std::min(room, std::max(pace, room - 8)), room);
    if (!run(pilot, way, cells, length, eating_percent, random)) return;
  }
}

bool strike(Pilot& pilot, int second, Random& random) {
  const Finish finish = random.pick({Finish::bite_tail, Finish::bite_tail, Finish::bite_body,
                                     Finish::bite_body, Finish::bite_body, Finish::graze});
  for (int tries = 0; tries < kTries; ++tries) {
    // The oldest cells are the ones that a wrong solution most often loses or keeps.
    const int age =
        pilot.length() - 1 -
        (random.chance(70) ? random.below(pilot.length()) : random.spread(0, pilot.length() - 1));
    const Cell target = pilot.at(pilot.now() - age);
    int seconds = distance_between(pilot.head(), target) + 2 * random.spread(0, 1 + tries / 4);
    // It arrives when the cell is `reach` seconds old: the tail's age, or one more.
    const int reach = pilot.length() + (finish == Finish::graze ? 1 : 0);
    if (finish != Finish::bite_body) seconds += std::max(0, reach - age - seconds + 1) / 2 * 2;
    if (second != 0) seconds = second - pilot.now();
    const int meals = age + seconds - reach;
    if (meals < 0 && finish != Finish::bite_body) continue;
    if (fly_to(pilot, target, seconds, std::max(meals, 0), random)) return true;
  }
  return false;
}

Case retrace(Pilot pilot, Random& random) {
  const Case first = pilot.game();
  for (int tries = 0; tries < kTries && pilot.now() > 1; ++tries) {
    const int corner = turn_count(first) - random.spread(1, turn_count(first));
    const int second = first.turns[corner].time;
    if (second >= pilot.now()) continue;
    const Cell cell = pilot.at(second);
    const Direction way{cell.row - pilot.at(second - 1).row,
                        cell.column - pilot.at(second - 1).column};
    const int run_up = random.spread(1, pilot.length());
    const Cell start = moved(cell, way, -run_up);
    const int seconds = distance_between(pilot.head(), start) + 2 * random.below(2);
    if (!fly_to(pilot, start, seconds, 0, random)) continue;
    if (!pilot.fly({{{way, run_up}, {way, 0}, {way, 0}}}, 0)) break;
    Case game = pilot.game();
    for (int i = corner; i < turn_count(first); ++i) {
      game.turns.push_back({first.turns[i].time - second + pilot.now(), first.turns[i].side});
    }
    return repaired(std::move(game));
  }
  return pilot.game();
}

Pilot pilot_at(const Case& game, int second, Random& random) {
  Pilot pilot(game, second);
  if (pilot.now() == second && pilot.turns_left() >= kStrikeTurns) return pilot;
  // It backs out of the end, and as far as it must to have turns enough.
  const int spare = kMaxTurns - 2 * kStrikeTurns - 3 * second / (2 * game.board_side);
  if (spare > 0) {
    const int latest = spare < turn_count(game) ? game.turns[spare].time : kMaxTime;
    pilot = Pilot(game, std::min(latest, pilot.now() - random.spread(1, 16)));
  } else {
    pilot = Pilot(Case{kMaxSide, {}, {}}, 0);
  }
  cruise(pilot, second, std::max(pilot.length(), draw_length(random)), random);
  return pilot;
}

Pilot pilot_at(const Case& game, int second, Cell cell, Random& random) {
  Case roomy = game;
  roomy.board_side = std::max({game.board_side, cell.row, cell.column});
  if ((cell.row + cell.column + second) % 2 != 0) {
    int& place = random.chance(50) ? cell.row : cell.column;
    place += place == 1 ? 1 : -1;
  }
  const Pilot arrived = pilot_at(roomy, second, random);
  for (int tries = 0, left = 0; tries < 3 && ++left <= std::min(second, 3 * kMaxSide);) {
    if (second - left > arrived.now() || distance_between(arrived.at(second - left), cell) > left)
      continue;
    Pilot pilot(arrived.game(), second - left);
    if (fly_to(pilot, cell, left, 0, random)) return pilot;
    left += random.spread(0, 16);
    ++tries;
  }
  return arrived;
}

Case end_around(const Case& game, int second, Random& random) {
  second = std::clamp(second + random.pick({-2, -1, -1, 0, 0, 0, 1, 1}), 1, kMaxTime);
  if (random.chance(60)) {
    Pilot pilot = pilot_at(game, second, random);
    if (random.chance(40)) pilot.eat();
    if (random.chance(25)) tangle(pilot, random.spread(1, 8), 0, random);
    strike(pilot, 0, random);
    return pilot.game();
  }
  const Pilot arrived = pilot_at(game, second, random);
  const Case lasting = arrived.game();
  for (int tries = 0; tries < 4; ++tries) {
    Pilot pilot(lasting, second - random.between(2, arrived.length() + 3));
    if (strike(pilot, second, random)) return pilot.game();
  }
  return lasting;
}

}  // namespace snakecheck
