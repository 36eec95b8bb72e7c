#include "puzzles/programs/writers/backwards.h"

#include "common/encoding.h"
#include "common/random.h"
#include "puzzles/programs/writers/habit_search.h"
#include "puzzles/programs/writers/pattern.h"
#include "search/puzzle_error.h"

namespace snakecheck::programs {
namespace {

// A site that no condition binds gets the usual shapes too.
Habits varied(Habits habits, std::int64_t variant) {
  using enum NumberHabit;
  Random random(variant);
  for (auto& [key, site] : habits) {
    const auto set = [&site = site](auto habit) { site.habit = static_cast<int>(habit); };
    if (variant == Outline::kFree && !site.is_word) set(free);
    if (site.is_size || variant <= Outline::kFree) continue;
    if (site.is_word) {
      const bool is_bound = site.habit != static_cast<int>(WordHabit::known_letters);
      if (!is_bound)
        set(variant == Outline::kLowest ? WordHabit::one_letter
                                        : random.pick({WordHabit::free, WordHabit::known_letters}));
    } else if (site.habit == static_cast<int>(free)) {
      const NumberHabit any = random.pick(
          {free, free, small, small, rising, falling, distinct, lowest, highest, counting});
      set(variant == Outline::kHighest ? highest : (variant == Outline::kLowest ? lowest : any));
    }
  }
  return habits;
}

}  // namespace

BackwardsValidator::BackwardsValidator(const Source& validator, const Definition& definition)
    : name_(validator.path.filename()),
      program_(validator, definition.validator_flags),
      habits_(std::async(std::launch::async, &BackwardsValidator::learn, this, definition.tests)) {}

std::optional<Habits> BackwardsValidator::learn(const std::vector<search::TestFile>& tests) {
  constexpr std::size_t kMostTests = 8;
  constexpr std::size_t kMostBytes = 20'000;
  std::vector<std::string> inputs;
  for (std::size_t i = 0; i < std::min(tests.size(), kMostTests); ++i) {
    inputs.push_back(plain_text(os::read_file(tests[i].input, kMostBytes)));
  }
  try {
    program_.learn_words(inputs);
  } catch (const search::PuzzleError&) {
    return std::nullopt;
  }
  return find_habits(program_);
}

ScaledWriter::Attempt BackwardsValidator::attempt(const Outline& outline,
                                                  const Steering& steering) const {
  BackwardsRun run = program_.run(
      ValidatorMode::strict, varied(habits_.get().value(), outline.variant), outline, steering);
  Attempt made{.draws = std::move(run.draws)};
  if (run.failures > 0 || run.text.empty()) return made;
  made.text = std::move(run.text);
  for (BackwardsRun::Site& site : run.sites) {
    // A word whose pattern has no upper bound has no limit to reach.
    if (site.is_word &&
        (site.reach.high >= Pattern::kUnbounded || site.reach.most > site.reach.high))
      continue;
    if (site.is_word) site.reach.name = "|" + site.reach.name + "|";
    made.reach.push_back(site.reach);
  }
  return made;
}

}  // namespace snakecheck::programs
