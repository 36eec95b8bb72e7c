#include "puzzles/programs/properties.h"

#include <algorithm>

#include <fmt/format.h>

#include "search/system_under_test.h"

namespace snakecheck::programs {
namespace {

// `require` throws PuzzleError if the property does not hold of a case.
search::Property own_property(
    const char* name, std::function<void(const search::Puzzle&, const search::Input&)> require,
    std::function<bool()> applies, const char* otherwise) {
  constexpr int kCost = 20;  // They take fresh processes.
  return {.name = name,
          .kind = search::Property::Kind::of_puzzle,
          .cost = kCost,
          .claim =
              [require = std::move(require)](search::SystemUnderTest& subject,
                                             const search::Input& input, Mode) {
                require(subject.puzzle(), input);
                return search::Trial{};
              },
          .why_skipped = [applies = std::move(applies),
                          otherwise](const Runner&) { return applies() ? "" : otherwise; }};
}

void require_same_case_again(const search::Puzzle& /*puzzle*/, const search::Input& input) {
  const search::GeneratedCase& first = search::generated(input);
  if (first.writer == nullptr || !first.writer->is_repeatable()) return;
  const std::optional<search::Input> second = first.writer->write(first.steering);
  if (!second || *second == input) return;
  throw search::PuzzleError(
      fmt::format("the generator {} has written two inputs from the same choices, so --seed would "
                  "not repeat a run. It may use the clock, or the order of a hash table",
                  first.writer->name()));
}

}  // namespace

std::vector<search::Property> properties_of(
    const Definition& definition, const std::shared_ptr<const ProgramReference>& reference,
    const search::Writers& writers) {
  using search::Input;
  using search::Puzzle;
  const auto constant = [](bool value) { return [value] { return value; }; };
  const auto repeats = [reference](const Puzzle& puzzle, const Input& input) {
    if (search::admits(puzzle, input)) reference->require_repeatable_answer(input);
  };
  const auto is_accepted = [reference](const Puzzle& puzzle, const Input& input) {
    if (search::admits(puzzle, input)) reference->require_accepted_answer(input);
  };
  const auto is_legal = [](const Puzzle& puzzle, const Input& input) { puzzle.legality_of(input); };
  return {{search::kAgreement},
          own_property("oracle_repeats_itself", repeats, constant(!definition.references.empty()),
                       "there is no oracle"),
          own_property("checker_accepts_the_oracle", is_accepted,
                       constant(!definition.checkers.empty() && !definition.references.empty()),
                       "it needs a checker and an oracle"),
          own_property("validator_accepts_the_generator", is_legal,
                       constant(definition.can_validate() && definition.has_own_cases()),
                       "it needs a validator and a generator"),
          own_property(
              "generator_replays_its_choices", require_same_case_again,
              [writers] { return std::ranges::any_of(writers, &search::Writer::is_repeatable); },
              "there is no generator whose randomness can be repeated")};
}

}  // namespace snakecheck::programs
