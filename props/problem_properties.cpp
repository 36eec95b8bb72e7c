#include "props/problem_properties.h"

#include <array>

#include <fmt/format.h>

#include "os/clock.h"
#include "props/rapid_sources.h"
#include "search/check.h"
#include "search/sweep.h"

namespace snakecheck {
namespace {

using problem::Puzzle;
using search::Input;

// Each throws PuzzleError if it does not hold of the case.

void oracle_repeats_itself(const Puzzle& puzzle, const Input& input) {
  if (puzzle.admits(input)) puzzle.judge().require_repeatable_answer(input.text());
}

void checker_accepts_the_oracle(const Puzzle& puzzle, const Input& input) {
  if (puzzle.admits(input)) puzzle.judge().require_accepted_answer(input.text());
}

void validator_accepts_the_generator(const Puzzle& puzzle, const Input& input) {
  puzzle.is_invalid_by_our_doing(input);
}

void generator_replays_its_choices(const Puzzle& /*puzzle*/, const Input& input) {
  const problem::GeneratedCase& first = problem::generated(input);
  if (first.generator == nullptr || !first.generator->is_repeatable()) return;
  const std::optional<Input> second = first.generator->write(first.steering);
  if (second && *second != input) {
    throw search::PuzzleError(
        fmt::format("the generator {} has written two inputs from the same choices, so --seed "
                    "would not repeat a "
                    "run. It may use the clock, or the order of a hash table",
                    first.generator->name()));
  }
}

bool has_repeatable_generator(const Puzzle& puzzle) {
  return puzzle.own_inputs() != nullptr &&
         std::ranges::any_of(puzzle.own_inputs()->generators(), &problem::Generator::is_repeatable);
}

struct OwnProperty {
  std::string_view name;
  void (*require)(const Puzzle&, const Input&);
  bool (*applies)(const Puzzle&);
  const char* otherwise;
};

constexpr std::string_view kAgreement = "simulator_equals_oracle";

// They take fresh processes, so they get one case for this many of the first property.
constexpr std::int64_t kCost = 20;

constexpr std::array<OwnProperty, 4> kOwnProperties{{
    {"oracle_repeats_itself", oracle_repeats_itself,
     [](const Puzzle& puzzle) { return puzzle.judge().has_oracle(); }, "there is no oracle"},
    {"checker_accepts_the_oracle", checker_accepts_the_oracle,
     [](const Puzzle& puzzle) { return puzzle.judge().has_checker(); }, "there is no checker"},
    {"validator_accepts_the_generator", validator_accepts_the_generator,
     [](const Puzzle& puzzle) {
       return puzzle.validators().exist() && puzzle.own_inputs() != nullptr;
     },
     "it needs a validator and a generator"},
    {"generator_replays_its_choices", generator_replays_its_choices, has_repeatable_generator,
     "there is no generator whose randomness can be repeated"},
}};

search::CaseSource cases_of(const Puzzle& puzzle, std::uint64_t seed, std::int64_t count) {
  const problem::GeneratedInputs* own = puzzle.own_inputs();
  if (own == nullptr) return rapid_games(seed, count);
  if (own->generators().empty()) return search::drawn(puzzle, seed, puzzle.case_count());
  return rapid_inputs(*own, seed, count);
}

}  // namespace

std::vector<std::string_view> problem_property_names() {
  std::vector<std::string_view> names{kAgreement};
  for (const OwnProperty& property : kOwnProperties) names.push_back(property.name);
  return names;
}

std::string why_skipped(std::string_view property, const Puzzle& puzzle) {
  const auto* own = std::ranges::find(kOwnProperties, property, &OwnProperty::name);
  return own == kOwnProperties.end() || own->applies(puzzle) ? "" : own->otherwise;
}

PropertyRun search_problem_property(std::string_view property, const Puzzle& puzzle,
                                    search::SystemUnderTest& subject, std::uint64_t seed,
                                    std::int64_t cases, search::Options options) {
  PropertyRun run{.name = property, .skipped = why_skipped(property, puzzle)};
  if (!run.skipped.empty()) return run;
  const os::Stopwatch watch;
  if (property == kAgreement) {
    if (puzzle.case_count() == kEndless) {
      for (const Input& input : puzzle.suite()) options.tests.push_back(input);
    }
    run.result = search::check_answers(
        subject,
        {cases_of(puzzle, seed, cases), cases_of(puzzle, seed, search::sanitized_share(cases))},
        options);
  } else {
    const auto require = std::ranges::find(kOwnProperties, property, &OwnProperty::name)->require;
    const search::Claim claim = [&](search::SystemUnderTest&, const Input& input, Mode) {
      require(puzzle, input);
      return search::Trial{};
    };
    const search::CaseSource source =
        cases_of(puzzle, seed, std::max<std::int64_t>(cases / kCost, 1));
    run.result.runs =
        search::sweep(subject, claim, {property, source, {}, options.seconds}, options.workers)
            .runs;
  }
  run.seconds = watch.seconds();
  return run;
}

}  // namespace snakecheck
