#include "props/properties.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/text.h"
#include "generators/mutate.h"
#include "generators/order.h"
#include "generators/profiles.h"
#include "generators/route.h"
#include "generators/shrink.h"
#include "oracle/judge.h"
#include "oracle/oracle.h"
#include "props/own_claims.h"
#include "snake/answers.h"
#include "snake/engines.h"

namespace snakecheck {
namespace {

Judgement state_is_a_snake(const Subject& subject, const Case& game) {
  const int second = Random(fingerprint(game)).below(std::max(subject.run(game).answer, 1));
  State state = subject.state_at(game, second);
  const auto broken = [&](const char* rule) {
    return Judgement{Verdict::wrong_answer, "", rule + (": " + describe(state))};
  };
  if (state.second != second) return broken("it is not the second that was asked for");
  if (state.body.size() + state.apples.size() != game.apples.size() + 1) {
    return broken("the length is not one more than the apples eaten");
  }
  const auto apart = [](Cell a, Cell b) {
    return std::abs(a.row - b.row) + std::abs(a.column - b.column) != 1;
  };
  if (std::ranges::adjacent_find(state.body, apart) != state.body.end()) {
    return broken("the body is in pieces");
  }
  std::vector<Cell> cells = state.body;
  cells.insert(cells.end(), state.apples.begin(), state.apples.end());
  std::ranges::sort(cells);
  if (std::ranges::adjacent_find(cells) != cells.end()) return broken("a cell is taken twice");
  const auto inside = [&](Cell cell) { return on_board(cell, game.board_side); };
  return std::ranges::all_of(cells, inside) ? Judgement{} : broken("a cell is off the board");
}

// A law that needs no oracle: `change` makes a twin of the case, given the subject's own response,
// and `holds` relates the two answers. Only if it breaks is the oracle asked which one is wrong.
template <class Change, class Relation>
Judgement law(const Subject& subject, const Case& game, Change change, Relation holds) {
  const auto judged = [](const Response& response, const Case& asked) {
    Judgement judgement = judge_answer(response, oracle::play(asked));
    judgement.game = asked;
    return judgement;
  };
  const Response response = subject.run(game);
  if (response.trouble != Verdict::pass) return judged(response, game);
  Case twin = game;
  Random random(fingerprint(game));
  change(twin, response.answer, random);
  const Response other = subject.run(twin);
  if (other.trouble == Verdict::pass && holds(response.answer, other.answer)) return {};
  if (Judgement judgement = judged(other, twin); judgement.failed()) return judgement;
  if (Judgement judgement = judged(response, game); judgement.failed()) return judgement;
  throw EnginesDiffer("a law of ours is false of the oracle's own answers to\n" + write_case(game) +
                      "and\n" + write_case(twin));
}

Judgement apple_order_is_irrelevant(const Subject& subject, const Case& game) {
  const auto shuffle = [](Case& twin, int, Random& random) { random.shuffle(twin.apples); };
  return law(subject, game, shuffle, std::equal_to());
}

Judgement apples_off_the_path_are_irrelevant(const Subject& subject, const Case& game) {
  const auto clear = [&](Case& twin, int answer, Random&) {
    const Route route(game);
    std::erase_if(twin.apples, [&](Cell apple) { return !route.visits_before(apple, answer); });
  };
  return law(subject, game, clear, std::equal_to());
}

Judgement turns_after_the_end_are_irrelevant(const Subject& subject, const Case& game) {
  const auto replace = [](Case& twin, int answer, Random& random) {
    const int end = std::clamp(answer, 1, kMaxTime);
    std::erase_if(twin.turns, [&](Turn turn) { return turn.time >= end; });
    if (turn_count(twin) == kMaxTurns) return;
    twin.turns.push_back({random.spread(end, kMaxTime), random.pick({Side::left, Side::right})});
  };
  return law(subject, game, replace, std::equal_to());
}

// Only the right and the bottom wall move, so only a game that ends at one of them lasts longer.
Judgement a_larger_board_only_moves_two_walls(const Subject& subject, const Case& game) {
  if (game.board_side == kMaxSide) return {};
  const auto enlarge = [](Case& twin, int, Random& random) {
    twin.board_side = random.spread(twin.board_side + 1, kMaxSide);
  };
  const Route route(game);
  const Cell exit = route.at(route.wall_time());
  return law(subject, game, enlarge, [&](int before, int after) {
    const bool at_far_wall = before == route.wall_time() && exit.row > 0 && exit.column > 0;
    return at_far_wall ? after > before : after == before;
  });
}

Case draw_by_any_profile(const Case& /*game*/, Random& random) {
  return profiles()[random.below(profiles().size())].draw(random);
}

Case mutate_and_cross(const Case& parent, Random& random) {
  const Case mutant = mutate(parent, random);
  return is_valid(mutant) ? cross_over(parent, mutant, random) : mutant;
}

Case shrink_briefly(const Case& failing, const Shrinker::Predicate& fails) {
  Shrinker shrinker(failing, fails);
  shrinker.descend(100);
  return shrinker.best();
}

constexpr HarnessParts kOurParts{read_case, draw_by_any_profile, mutate_and_cross, shrink_briefly};

constexpr auto kProperties = std::to_array<Property>({
    {"simulator_equals_oracle", Topic::answers, 1, answers_as_the_oracle},
    {"simulator_equals_oracle_in_every_second", Topic::states, 10, snake::agrees_in_every_second},
    {"state_is_a_whole_snake", Topic::states, 1, state_is_a_snake},
    {"apple_order_is_irrelevant", Topic::answers, 1, apple_order_is_irrelevant},
    {"apples_off_the_path_are_irrelevant", Topic::answers, 1, apples_off_the_path_are_irrelevant},
    {"turns_after_the_end_are_irrelevant", Topic::answers, 1, turns_after_the_end_are_irrelevant},
    {"a_larger_board_only_moves_two_walls", Topic::answers, 1, a_larger_board_only_moves_two_walls},
    kPropertiesOf<kOurParts>[0],
    kPropertiesOf<kOurParts>[1],
    kPropertiesOf<kOurParts>[2],
    kPropertiesOf<kOurParts>[3],
    { "grids_behave_like_sets_of_cells", Topic::harness, 100, nullptr },
});

}  // namespace

Judgement answers_as_the_oracle(const Subject& subject, const Case& game) {
  return compare_with_variants(subject, game);
}

std::span<const Property> properties() { return kProperties; }

}  // namespace snakecheck
