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
#include "subjects/engines.h"

namespace snakecheck {
namespace {

Judgement require(bool holds, const char* otherwise) {
  return holds ? Judgement{} : Judgement{Verdict::wrong_answer, "", otherwise};
}

Judgement equals_the_oracle(const Subject& subject, const Case& game) {
  return compare_with_variants(subject, game);
}

Judgement equals_the_oracle_in_every_second(const Subject& subject, const Case& game) {
  return compare(subject, game, Scrutiny::every_second).judgement;
}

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
// and `holds` relates the two answers.
template <class Change, class Relation>
Judgement law(const Subject& subject, const Case& game, Change change, Relation holds) {
  const Response response = subject.run(game);
  if (response.trouble != Verdict::pass) return {response.trouble, "", response.detail};
  Case twin = game;
  Random random(fingerprint(game));
  change(twin, response.answer, random);
  const Response other = subject.run(twin);
  if (other.trouble == Verdict::pass && holds(response.answer, other.answer)) return {};
  return {Verdict::wrong_answer, std::to_string(response.answer),
          "but it gives " +
              (other.trouble == Verdict::pass ? std::to_string(other.answer) : other.detail) +
              " for\n" + write_case(twin)};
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

Judgement text_survives_a_round_trip(const Subject& /*subject*/, const Case& game) {
  const std::string strict = write_case(game);
  Random random(fingerprint(game));
  std::string typed = random.pick({"", "\xEF\xBB\xBF", "Case 1\n", "# 2 0 1\r\n"});
  for (const char c : strict) {
    if (c == ' ' || c == '\n') {
      typed += random.pick({" ", "\t", ", ", "\xC2\xA0", "\n", "\r", "\r\n\r\n", " # 7 D\n"});
    } else {
      typed += c > '9' && random.chance(50) ? static_cast<char>(c - 'A' + 'a') : c;
    }
  }
  return require(read_strict_case(strict) == game && read_case(typed) == game,
                 "it reads back as another case");
}

Judgement generators_give_valid_cases(const Subject& /*subject*/, const Case& game) {
  Random random(fingerprint(game));
  const Profile& profile = profiles()[random.below(profiles().size())];
  return require(is_valid(game) && is_valid(profile.draw(random)), "a drawn case is invalid");
}

Judgement mutators_give_valid_cases(const Subject& /*subject*/, const Case& game) {
  Random random(fingerprint(game));
  const Case mutant = mutate(game, random);
  return require(is_valid(mutant) && is_valid(cross_over(game, mutant, random)),
                 "a mutated or crossed case is invalid");
}

Judgement shrinker_gives_valid_smaller_cases(const Subject& /*subject*/, const Case& game) {
  bool sound = true;
  Case last = game;
  Shrinker shrinker(game, [&](const Case& candidate) {
    sound = sound && is_valid(candidate) && rank_of(candidate) < rank_of(last);
    const bool fails = fingerprint(candidate) % 8 == 0;
    if (fails) last = candidate;
    return fails;
  });
  shrinker.descend(100);
  return require(sound && shrinker.best() == last, "a candidate is invalid or not smaller");
}

constexpr auto kProperties = std::to_array<Property>({
    {"simulator_equals_oracle", Topic::answers, 1, equals_the_oracle},
    {"simulator_equals_oracle_in_every_second", Topic::states, 10,
     equals_the_oracle_in_every_second},
    {"state_is_a_whole_snake", Topic::states, 1, state_is_a_snake},
    {"apple_order_is_irrelevant", Topic::answers, 1, apple_order_is_irrelevant},
    {"apples_off_the_path_are_irrelevant", Topic::answers, 1, apples_off_the_path_are_irrelevant},
    {"turns_after_the_end_are_irrelevant", Topic::answers, 1, turns_after_the_end_are_irrelevant},
    {"a_larger_board_only_moves_two_walls", Topic::answers, 1, a_larger_board_only_moves_two_walls},
    {"text_survives_a_round_trip", Topic::harness, 1, text_survives_a_round_trip},
    {"generators_give_valid_cases", Topic::harness, 1, generators_give_valid_cases},
    {"mutators_give_valid_cases", Topic::harness, 1, mutators_give_valid_cases},
    {"shrinker_gives_valid_smaller_cases", Topic::harness, 100, shrinker_gives_valid_smaller_cases},
    {"grids_behave_like_sets_of_cells", Topic::harness, 50, nullptr},
});

}  // namespace

std::span<const Property> properties() { return kProperties; }

}  // namespace snakecheck
