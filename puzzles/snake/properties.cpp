#include "puzzles/snake/properties.h"

#include <algorithm>
#include <cstdlib>

#include "core/text.h"
#include "generators/order.h"
#include "generators/route.h"
#include "oracle/judge.h"
#include "oracle/oracle.h"
#include "puzzles/snake/answers.h"
#include "puzzles/snake/code_runner.h"
#include "puzzles/snake/engines.h"
#include "puzzles/snake/input.h"
#include "puzzles/snake/rapid.h"

namespace snakecheck::snake {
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

const Subject* code_of(const Runner& runner) {
  const auto* code = dynamic_cast<const CodeRunner*>(&runner);
  return code == nullptr ? nullptr : &code->subject();
}

std::string unless_it_shows_states(const Runner& runner) {
  const Subject* code = code_of(runner);
  return code != nullptr && code->state_at ? "" : "the subject shows no states";
}

std::string unless_it_is_ours(const Runner& runner) {
  const Subject* code = code_of(runner);
  const bool is_ours = code != nullptr && is_bitset_simulator(*code);
  return is_ours ? "" : "it is about the harness, not the subject";
}

search::Property of_harness(const char* name, int cost,
                            std::function<Judgement(const Case&)> holds) {
  const auto claim = [holds = std::move(holds)](search::SystemUnderTest&,
                                                const search::Input& input, Mode) {
    return trial_of(holds(game_of(input)), input);
  };
  return {name, search::Property::Kind::law, cost, claim, unless_it_is_ours};
}

search::Property grid_model(const HarnessParts& parts) {
  constexpr const char* kName = "grids_behave_like_sets_of_cells";
  const auto model = [check = parts.check_grids](std::uint64_t seed, int batch, int count) {
    const std::string failure = check(Random(seed_for(kName, seed), batch).next(), count);
    return failure.empty() ? "" : "the grid and the set differ\n" + failure;
  };
  return {kName, search::Property::Kind::model, 100, nullptr, unless_it_is_ours, model};
}

}  // namespace

std::vector<search::Property> properties(const HarnessParts& parts) {
  constexpr auto kLaw = search::Property::Kind::law;
  return {
      {search::kAgreement},
      {"simulator_equals_oracle_in_every_second", kLaw, 10, claim_of(agrees_in_every_second),
       unless_it_shows_states},
      {"state_is_a_whole_snake", kLaw, 1, claim_of(state_is_a_snake), unless_it_shows_states},
      {"apple_order_is_irrelevant", kLaw, 1, claim_of(apple_order_is_irrelevant)},
      {"apples_off_the_path_are_irrelevant", kLaw, 1, claim_of(apples_off_the_path_are_irrelevant)},
      {"turns_after_the_end_are_irrelevant", kLaw, 1, claim_of(turns_after_the_end_are_irrelevant)},
      {"a_larger_board_only_moves_two_walls", kLaw, 1,
       claim_of(a_larger_board_only_moves_two_walls)},
      of_harness("text_survives_a_round_trip", 1,
                 [=](const Case& game) { return reads_back(game, parts.read); }),
      of_harness("generators_give_valid_cases", 1,
                 [=](const Case& game) { return makes_valid_cases(game, parts.draw); }),
      of_harness("mutators_give_valid_cases", 1,
                 [=](const Case& game) { return makes_valid_cases(game, parts.mutate); }),
      of_harness("shrinker_gives_valid_smaller_cases", 100,
                 [=](const Case& game) { return shrinks_soundly(game, parts.shrink); }),
      grid_model(parts)};
}

}  // namespace snakecheck::snake
