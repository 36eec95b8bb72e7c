#include "puzzles/snake/games.h"

#include <algorithm>

#include "generators/hints.h"
#include "generators/landmarks.h"
#include "generators/mutate.h"
#include "generators/order.h"
#include "generators/profiles.h"
#include "generators/shrink.h"
#include "generators/suite.h"
#include "puzzles/snake/cases.h"
#include "puzzles/snake/input.h"

namespace snakecheck::snake {
namespace {

class GameReducer : public search::Reducer {
 public:
  GameReducer(const Case& failing, const Predicate& fails, const Preview& preview)
      : shrinker_(
            failing, [fails](const Case& game) { return fails(input_of(game)); },
            [preview](const std::vector<Case>& games) { preview(inputs_of(games)); }) {}

  void descend(std::int64_t runs) override { shrinker_.descend(runs); }
  void start_over(std::int64_t runs) override { shrinker_.start_over(runs); }
  bool prove_smallest(std::int64_t runs) override { return shrinker_.prove_smallest(runs); }

 private:
  snakecheck::Shrinker shrinker_;
};

}  // namespace

using search::Input;

Input Games::draw(std::uint64_t seed, std::int64_t index) const {
  return input_of(case_number(seed, index));
}

Input Games::read(std::string_view text) const {
  try {
    return input_of(read_case(text));
  } catch (const ReadError& error) {
    throw search::UnreadableInput(error.line(), error.what());
  }
}

std::int64_t Games::size_of(const Input& input) const {
  return snakecheck::size_of(game_of(input));
}

std::unique_ptr<search::Reducer> Games::reducer(const Input& failing,
                                                search::Reducer::Predicate fails,
                                                search::Reducer::Preview preview) const {
  return std::make_unique<GameReducer>(game_of(failing), fails, preview);
}

std::optional<search::UnreadableInput> Games::format_error(std::string_view text) const {
  try {
    read_strict_case(text);
    return std::nullopt;
  } catch (const ReadError& error) {
    return search::UnreadableInput(error.line(), error.what());
  }
}

std::vector<Input> Games::suite() const {
  std::vector<Input> cases;
  for (const NamedCase& named : snakecheck::suite()) cases.push_back(input_of(named.game));
  return cases;
}

// The low bits are the limits and endings. The five highest are the shortest answers.
std::uint64_t Games::kinds_of(const Input& input) const {
  if (!is_valid(game_of(input))) return 0;  // A broken generator's, which a property will report.
  const Outcome outcome = reference_->likely_outcome(input);
  return landmarks_of(traits_of(game_of(input), outcome)) |
         std::uint64_t{1} << (64 - std::min(outcome.end_time, 5));
}

// The first sample, and a game that ends in a bite.
std::vector<Input> Games::ordinary_cases() const {
  return {read("6 3 3 4 2 5 5 3 3 3 D 15 L 17 D"),
          read("10 5 1 5 1 3 1 2 1 6 1 7 4 8 D 10 D 11 D 13 L")};
}

std::vector<Input> Games::quick_cases() const {
  constexpr int kSwarmCases = 240;
  constexpr int kTinyCases = 200;
  std::vector<Input> cases = suite();
  for (int i = 0; i < kSwarmCases; ++i) cases.push_back(input_of(swarm().draw(0, i)));
  for (int i = 0; i < kTinyCases; ++i) cases.push_back(input_of(find_profile("tiny")->draw(0, i)));
  std::ranges::stable_sort(cases, {}, [](const Input& one) { return true_outcome(one).end_time; });
  return cases;
}

Input Games::invent(Random& random) const { return input_of(swarm().draw(random)); }

Input Games::mutate(const Input& parent, Random& random) const {
  return input_of(snakecheck::mutate(game_of(parent), random));
}

Input Games::cross_over(const Input& first, const Input& second, Random& random) const {
  return input_of(snakecheck::cross_over(game_of(first), game_of(second), random));
}

Input Games::steer(const Input& parent, const Probe& operands, Random& random) const {
  return input_of(
      follow_hint(game_of(parent), {operands.second, operands.left, operands.right}, random));
}

}  // namespace snakecheck::snake
