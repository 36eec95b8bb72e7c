#include "puzzles/programs/writers/habit_search.h"

#include "os/clock.h"
#include "search/tokens.h"

namespace snakecheck::programs {
namespace {

class HabitSearch {
 public:
  explicit HabitSearch(const BackwardsProgram& program) : program_(program) {}

  Habits run() {
    find_sites();
    find_sizes();
    improve({.room = 7}, 5);
    // Some conditions, such as that values differ, fail only on a longer input.
    for (const Outline outline :
         {Outline{.scale = 50}, {.scale = 50, .room = 1}, {.scale = 30, .room = 1}}) {
      if (count(habits_, outline, 0).text.size() > kLongestTrial) continue;
      improve(outline, 2);
      if (failures_with(habits_, outline, 2, 1) == 0) break;
    }
    return habits_;
  }

 private:
  static constexpr std::size_t kLongestTrial = 40'000;
  static constexpr double kSeconds = 4;

  BackwardsRun count(const Habits& habits, const Outline& outline, int seed) const {
    return program_.run(ValidatorMode::counting, habits, outline,
                        {.seed = seed, .most_recorded = 0});
  }

  // A site that is not in `habits_` takes small values.
  void find_sites() {
    constexpr int kRuns = 12;
    Habits found;
    for (int seed = 0; seed < kRuns; ++seed) {
      for (const BackwardsRun::Site& site : count({}, {.room = 2 + seed / 2}, seed).sites) {
        const int habit = site.is_word ? static_cast<int>(WordHabit::known_letters) : 0;
        if (found.try_emplace(site.key, SitePlan{.is_word = site.is_word, .habit = habit}).second)
          order_.push_back(site.key);
      }
    }
    habits_ = found;
  }

  // A size is a site whose value changes how much is read, while the others' values stay.
  void find_sizes() {
    Habits steady = habits_;
    for (auto& [key, site] : steady) {
      site.habit = site.is_word ? static_cast<int>(WordHabit::one_letter)
                                : static_cast<int>(NumberHabit::middling);
    }
    const auto extent = [&](const Habits& habits) {
      const BackwardsRun run = count(habits, {.room = 3}, 0);
      std::int64_t letters = 0;
      for (const BackwardsRun::Site& site : run.sites)
        letters += site.is_word ? site.reach.high : 0;
      return std::pair(search::token_count(run.text), letters);
    };
    const auto usual = extent(steady);
    for (auto& [key, site] : habits_) {
      if (site.is_word) continue;
      Habits changed = steady;
      changed[key].habit = static_cast<int>(NumberHabit::lowest);
      site.is_size = extent(changed) != usual;
    }
  }

  // It stops counting at `enough`.
  int failures_with(const Habits& habits, const Outline& outline, int runs, int enough) const {
    int failures = 0;
    for (int seed = 0; seed < runs && failures < enough; ++seed)
      failures += count(habits, outline, seed).failures;
    return failures;
  }

  // Those that give little variety come last, and only for what is left.
  static int habits_to_try(const SitePlan& site, bool is_last_resort) {
    if (site.is_word)
      return static_cast<int>(is_last_resort ? WordHabit::count : WordHabit::known_word);
    return static_cast<int>(is_last_resort ? NumberHabit::middling : NumberHabit::previous);
  }

  // Makes the one change of habit that lets the fewest conditions fail, for as long as that helps.
  void improve(const Outline& outline, int runs) {
    int failures = failures_with(habits_, outline, runs, INT32_MAX);
    for (bool is_last_resort = false; failures > 0 && watch_.seconds() < kSeconds;) {
      std::optional<Habits> best;
      for (const unsigned key : order_) {
        Habits changed = habits_;
        SitePlan& site = changed[key];
        for (site.habit = 0; site.habit < habits_to_try(site, is_last_resort) && failures > 0 &&
                             watch_.seconds() < kSeconds;
             ++site.habit) {
          const int left = failures_with(changed, outline, runs, failures);
          if (left < failures) std::tie(best, failures) = std::pair(changed, left);
        }
      }
      if (!best && std::exchange(is_last_resort, true)) return;
      if (best) habits_ = *best;
    }
  }

  const BackwardsProgram& program_;
  Habits habits_;
  std::vector<unsigned> order_;  // Of the sites, as they are first visited.
  os::Stopwatch watch_;
};

}  // namespace

Habits find_habits(const BackwardsProgram& program) { return HabitSearch(program).run(); }

}  // namespace snakecheck::programs
