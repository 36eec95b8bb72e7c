#include "puzzles/programs/writers/backwards.h"

#include "common/encoding.h"
#include "common/random.h"
#include "puzzles/programs/writers/pattern.h"
#include "puzzles/programs/writers/site_plans.h"
#include "search/puzzle_error.h"

namespace snakecheck::programs {
namespace {

std::vector<std::string> texts_of_first(const std::vector<search::TestFile>& tests) {
  constexpr std::size_t kMostTests = 8;
  constexpr std::size_t kMostBytes = 20'000;
  std::vector<std::string> texts;
  for (std::size_t i = 0; i < std::min(tests.size(), kMostTests); ++i) {
    if (std::filesystem::file_size(tests[i].input) <= kMostBytes)
      texts.push_back(plain_text(os::read_file(tests[i].input)));
  }
  return texts;
}

std::vector<search::Reach> reach_of(const std::vector<BackwardsRun::Site>& sites) {
  std::vector<search::Reach> all;
  for (const BackwardsRun::Site& site : sites) {
    // A word whose pattern has no upper bound has no limit to reach.
    if (site.is_word &&
        (site.reach.high >= Pattern::kUnbounded || site.reach.most > site.reach.high))
      continue;
    all.push_back(site.reach);
    if (site.is_word) all.back().name = "|" + site.reach.name + "|";
  }
  return all;
}

}  // namespace

BackwardsValidator::BackwardsValidator(const Source& validator, const Definition& definition)
    : name_(validator.path.filename()),
      program_(validator, definition.validator_flags),
      lessons_(std::async(std::launch::async, &BackwardsValidator::learn, this, validator.text,
                          definition.tests)) {}

std::unique_ptr<BackwardsValidator::Lessons> BackwardsValidator::learn(
    const std::string& source, const std::vector<search::TestFile>& tests) {
  try {
    program_.await_build();
  } catch (const search::PuzzleError&) {
    return nullptr;
  }
  auto lessons =
      std::make_unique<Lessons>(Lessons{find_clues(program_, source, texts_of_first(tests))});
  program_.set_known_words(lessons->clues.known_words());
  lessons->habits = find_habits(program_, lessons->clues);
  lessons->large_habits = std::async(std::launch::deferred, find_large_habits, std::cref(program_),
                                     std::cref(lessons->clues), lessons->habits);
  lessons->variations.emplace(program_, lessons->clues, lessons->habits);
  return lessons;
}

Habits BackwardsValidator::habits_for(const Outline& outline) const {
  const Lessons& lessons = *lessons_.get();
  const bool is_large = outline.scale > 0;
  if (is_large && outline.variant == Outline::kUsual) return lessons.large_habits.get().at_limits;
  Habits habits = is_large ? lessons.large_habits.get().any : lessons.habits;
  std::size_t number = 0;
  for (const SiteClues& site : lessons.clues.sites) {
    SitePlan& plan = habits[site.key];
    Random random = search::shape_picker(outline.variant, number++);
    plan = shaped(plan, site, outline.variant, random);
    if (outline.variant == Outline::kFree && !is_large && !plan.is_word)
      plan.habit = static_cast<int>(NumberHabit::free);
  }
  return habits;
}

ScaledWriter::Attempt BackwardsValidator::attempt(const Outline& outline,
                                                  const Steering& steering) const {
  const bool varies = outline.scale == 0 && outline.variant == Outline::kVaried && can_vary();
  BackwardsRun run = varies ? lessons_.get()->variations->write(steering)
                            : program_.run({habits_for(outline), outline}, steering);
  Attempt made{.draws = std::move(run.draws)};
  if (!run.is_valid()) return made;
  made.text = std::move(run.text);
  made.reach = reach_of(run.sites);
  return made;
}

std::vector<search::Reach> BackwardsValidator::reach_in(const std::string& text) const {
  return reach_of(program_.sites_in(text));
}

}  // namespace snakecheck::programs
