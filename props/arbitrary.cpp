#include "props/arbitrary.h"

#include <memory>

#include "core/text.h"
#include "generators/compose.h"
#include "generators/order.h"
#include "generators/profiles.h"
#include "generators/repair.h"
#include "generators/route.h"
#include "generators/shrink_passes.h"

namespace snakecheck {
namespace {

namespace gen = rc::gen;

// Both ends included, whatever the size.
rc::Gen<int> between(int least, int most) {
  return gen::resize(rc::kNominalSize, gen::inRange(least, most + 1));
}

// It grows with the size, and is often at an end.
rc::Gen<int> amount(int least, int most) {
  return gen::weightedOneOf<int>(
      {{4, gen::inRange(least, most + 1)}, {1, gen::element(least, most)}});
}

template <class Enum>
rc::Gen<Enum> up_to(Enum last) {
  return gen::cast<Enum>(between(0, static_cast<int>(last)));
}

rc::Gen<Random> randoms() {
  return gen::construct<Random>(gen::resize(rc::kNominalSize, gen::arbitrary<std::uint64_t>()));
}

// Runs that stay on the board, and apples on some of the cells that they pass.
Case plain_game(int board_side, const std::vector<int>& runs, const std::vector<int>& meals) {
  Case game{board_side, {}, {}};
  Cell head = kStart;
  Direction direction;
  int now = 0;
  for (const int run : runs) {
    const int cells = 1 + run / 2 % cells_to_wall(head, direction, board_side);
    head = moved(head, direction, cells);
    Side side = run % 2 == 0 ? Side::right : Side::left;
    if (cells_to_wall(head, direction.turned(side), board_side) == 0) side = opposite(side);
    direction = direction.turned(side);
    game.turns.push_back({now += cells, side});
  }
  game = repaired(game);
  const Route route(game);
  for (const int meal : meals) game.apples.push_back(route.at(meal % route.wall_time()));
  return repaired(game);
}

rc::Gen<Case> plain_games() {
  const auto numbers = [](int most) {
    return gen::scale(0.3, gen::container<std::vector<int>>(between(0, most)));
  };
  return gen::apply(plain_game, gen::scale(0.2, amount(kMinSide, kMaxSide)), numbers(2 * kMaxSide),
                    numbers(kMaxTime));
}

rc::Gen<Habits> free_habits() {
  return gen::build<Habits>(
      gen::set(&Habits::board_side, amount(kMinSide, kMaxSide)),
      gen::set(&Habits::turns, amount(kMinTurns, kMaxTurns)),
      gen::set(&Habits::stride, up_to(Stride::serpentine)),
      gen::set(&Habits::right_percent, gen::element(0, 50, 50, 100)),
      gen::set(&Habits::clearance, amount(0, kMaxApples + 1)),
      gen::set(&Habits::loop, gen::map(amount(2, 51), [](int half) { return 2 * half; })),
      gen::set(&Habits::loop_percent, gen::element(0, 10, 40, 100)),
      gen::set(&Habits::extra_legs, gen::element(0, 1, 4, 12)),
      gen::set(&Habits::last_loop, gen::element(true, true, false)),
      gen::set(&Habits::finish, up_to(Finish::graze)),
      gen::set(&Habits::appetite, amount(0, kMaxApples)),
      gen::set(&Habits::placement, up_to(Placement::clustered)),
      gen::set(&Habits::strays, amount(0, kMaxApples)),
      gen::set(&Habits::order, up_to(Order::shuffled)),
      gen::set(&Habits::late_turns, gen::element(0, 0, 1, 20)),
      gen::set(&Habits::late_until, amount(0, kMaxTime)));
}

// The presets, which reach the limits that free habits seldom do.
rc::Gen<Case> swarm_games() {
  return gen::map(randoms(), [](Random random) { return swarm().draw(random); });
}

rc::Gen<Case> walks(rc::Gen<Habits> habits) {
  return gen::apply([](const Habits& drawn, Random random) { return compose(drawn, random); },
                    std::move(habits), randoms());
}

// Every edit of every pass, made only when RapidCheck asks for it.
rc::Seq<Case> smaller_than(const Case& game) {
  const auto anatomy = std::make_shared<const Anatomy>(game);
  const std::vector<ShrinkPass> passes(shrink_passes().begin(), shrink_passes().end());
  rc::Seq<Edit> edits = rc::seq::mapcat(rc::seq::fromContainer(passes), [anatomy](ShrinkPass pass) {
    return rc::seq::fromContainer(pass(*anatomy));
  });
  rc::Seq<Case> candidates = rc::seq::mapcat(std::move(edits), [anatomy](const Edit& edit) {
    return rc::seq::map(rc::seq::fromContainer(edit()), repaired);
  });
  return rc::seq::filter(std::move(candidates), [rank = rank_of(game)](const Case& candidate) {
    return ranks_below(candidate, rank);
  });
}

}  // namespace

rc::Gen<Case> any_case() {
  const rc::Gen<Case> drawn = gen::withSize(
      [plain = plain_games(), free = walks(free_habits()), presets = swarm_games()](int size) {
        return size < 5 ? plain : gen::weightedOneOf<Case>({{1, plain}, {2, free}, {5, presets}});
      });
  return [drawn](const rc::Random& random, int size) {
    return rc::shrinkable::shrink(
        [=] { return drawn(random, size).value(); },
        [](const Case& game) {
          return rc::shrinkable::shrinkRecur(game, &smaller_than).shrinks();
        });
  };
}

void showValue(const Case& game, std::ostream& out) { out << write_case(game); }

}  // namespace snakecheck
