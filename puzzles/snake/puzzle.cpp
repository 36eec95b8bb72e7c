#include "puzzles/snake/puzzle.h"

#include "core/simulator.h"
#include "generators/landmarks.h"
#include "generators/profiles.h"
#include "generators/suite.h"
#include "puzzles/snake/canaries.h"
#include "puzzles/snake/code_runner.h"
#include "puzzles/snake/corpus.h"
#include "puzzles/snake/explainer.h"
#include "puzzles/snake/games.h"
#include "puzzles/snake/input.h"
#include "puzzles/snake/mistakes.h"
#include "puzzles/snake/package.h"
#include "puzzles/snake/properties.h"
#include "puzzles/snake/rapid.h"

namespace snakecheck::snake {
namespace {

// The compiled-in cases whose names start so.
std::vector<search::Input> corpus_inputs(std::string_view folder) {
  std::vector<search::Input> inputs;
  for (const CorpusCase& seed : corpus_cases()) {
    if (seed.name.starts_with(folder)) inputs.push_back(input_of(seed.game));
  }
  return inputs;
}

search::SearchTraits search_traits() {
  search::SearchTraits traits{.can_prove_smallest = true, .rapid_cases = rapid_games};
  for (const Landmark& landmark : landmarks()) traits.kind_names.emplace_back(landmark.name);
  return traits;
}

search::RepairHints repair_hints() {
  // Enough for a loop that always counts to the last second, and an inner one over the body.
  const auto loop_budget = [](const search::Input& input) {
    return 12'000 + 250 * true_outcome(input).end_time;
  };
  return {.constants = {.limits = {kMaxSide + 2, kMaxTime + 1, 2 * kMaxTime},
                        .loop_bounds = {kMaxTime + 1, 2 * kMaxTime},
                        .moduli = {4},
                        .letters = "LD"},
          .loop_budget = loop_budget};
}

search::Exports exports() {
  search::Exports exports{.write_package = write_kattis_package};
  for (const Profile& profile : profiles()) {
    const auto draw = [&profile](std::uint64_t seed, std::int64_t number) {
      return input_of(profile.draw(seed, number));
    };
    exports.profiles.insert(
        &profile == &swarm() ? exports.profiles.begin() : exports.profiles.end(),
        {std::string(profile.name), std::string(profile.summary), draw});
  }
  exports.suite = [] {
    std::map<std::string, search::Input> cases;
    for (const NamedCase& test : suite()) cases[test.name] = input_of(test.game);
    return cases;
  };
  return exports;
}

std::optional<search::UnreadableInput> skipped_title(std::string_view text) {
  const int line = read_titled_case(text).title_line;
  if (line == 0) return std::nullopt;
  return search::UnreadableInput(line, "skipped a title line");
}

}  // namespace

search::Puzzle puzzle_with(Screen screen) {
  const auto reference = std::make_shared<const Reference>(screen);
  const auto run_trial = [reference](Runner& runner, const search::Input& input, Mode mode) {
    return dynamic_cast<CodeRunner&>(runner).run_trial(*reference, input, mode);
  };
  search::Puzzle puzzle{.name = "snake",
                        .cases = std::make_shared<Games>(reference),
                        .reference = reference,
                        .checker = std::make_shared<Checker>(reference),
                        .explainer = std::make_shared<Explainer>(),
                        .properties = properties(),
                        .answers_are_numbers = true,
                        .traits = search_traits(),
                        .built_in = {.run_trial = run_trial},
                        .fuzzing = {.seeds = [] { return corpus_inputs(""); },
                                    .reader_seeds = [] { return corpus_inputs("samples"); },
                                    .canary = wrong_solution_of(canary_fault(), reference),
                                    .canaries_like = canaries_like},
                        .repair = repair_hints(),
                        .exports = exports(),
                        .remark_on = skipped_title};
  for (const Fault& fault : faults()) {
    puzzle.wrong_solutions.push_back(wrong_solution_of(fault, reference));
  }
  return puzzle;
}

search::SharedPuzzle puzzle_by_oracle() {
  static const auto puzzle = std::make_shared<const search::Puzzle>(puzzle_with(nullptr));
  return puzzle;
}

search::SharedPuzzle screened_puzzle() {
  static const auto puzzle = std::make_shared<const search::Puzzle>(puzzle_with(simulate));
  return puzzle;
}

}  // namespace snakecheck::snake
