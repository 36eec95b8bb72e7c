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
    // A word may have to be as wide as some number says, which makes that a size.
    set_numbers(NumberHabit::small, habits_);
    improve({.room = 7}, 5, Only::words);
    set_numbers(NumberHabit::free, habits_);
    find_sizes();
    improve({.room = 7}, 5, Only::any);
    // Some conditions, such as that values differ, fail only on a longer input.
    for (const std::int64_t scale : {40, 100}) {
      const bool needs_holding = count(habits_, {.scale = scale, .room = 1}, 0).failures <
                                     count(habits_, {.scale = scale}, 0).failures &&
                                 has_repeated_size_;
      improve({.scale = scale, .room = needs_holding ? 1 : 0}, 2, Only::any);
    }
    return habits_;
  }

 private:
  enum class Only : std::uint8_t { words, any };

  static constexpr double kSeconds = 4;

  static void set_numbers(NumberHabit habit, Habits& habits) {
    for (auto& [key, site] : habits) {
      if (!site.is_word) site.habit = static_cast<int>(habit);
    }
  }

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

  // A size is a site whose value changes how much is read, or the bounds in a list, while the
  // others' values stay.
  void find_sizes() {
    Habits steady = habits_;
    set_numbers(NumberHabit::middling, steady);
    const auto extent = [&](const Habits& habits) {
      const BackwardsRun run = count(habits, {.room = 3}, 0);
      std::vector<std::int64_t> measures{search::token_count(run.text)};
      for (const BackwardsRun::Site& site : run.sites) {
        if (site.is_word) measures.push_back(site.reach.most);
        if (site.visits > 1) measures.push_back(site.reach.high);
      }
      return measures;
    };
    const std::vector<std::int64_t> usual = extent(steady);
    for (const BackwardsRun::Site& seen : count(steady, {.room = 3}, 0).sites) {
      if (seen.is_word || !habits_.contains(seen.key)) continue;
      Habits changed = steady;
      changed[seen.key].habit = static_cast<int>(NumberHabit::lowest);
      habits_[seen.key].is_size = extent(changed) != usual;
      has_repeated_size_ |= habits_[seen.key].is_size && seen.visits > 1;
    }
  }

  // It stops counting at `enough`.
  int failures_with(const Habits& habits, const Outline& outline, int runs, int enough) const {
    int failures = 0;
    for (int seed = 0; seed < runs && failures < enough; ++seed)
      failures += count(habits, outline, seed).failures;
    return failures;
  }

  // Those that give little variety, or keep a size from its limit, are a last resort.
  static bool is_worth_a_try(const SitePlan& site, bool is_last_resort) {
    if (site.is_word)
      return site.habit <
             static_cast<int>(is_last_resort ? WordHabit::count : WordHabit::known_word);
    using enum NumberHabit;
    const auto habit = static_cast<NumberHabit>(site.habit);
    if (!site.is_size) return habit < (is_last_resort ? middling : previous);
    return habit == free || habit == even || habit == odd ||
           (is_last_resort && (habit <= below_top || habit == previous));
  }

  // Makes the one change of habit that lets the fewest conditions fail, for as long as that helps.
  // A condition mostly binds the later of two sites.
  void improve(const Outline& outline, int runs, Only only) {
    int failures = failures_with(habits_, outline, runs, INT32_MAX);
    for (bool is_last_resort = false; failures > 0 && watch_.seconds() < kSeconds;) {
      std::optional<Habits> best;
      for (auto key = order_.rbegin(); key != order_.rend(); ++key) {
        Habits changed = habits_;
        SitePlan& site = changed[*key];
        if (only == Only::words && !site.is_word) continue;
        for (site.habit = 0;
             site.habit < static_cast<int>(NumberHabit::count) && watch_.seconds() < kSeconds;
             ++site.habit) {
          if (failures == 0 || !is_worth_a_try(site, is_last_resort)) continue;
          const int left = failures_with(changed, outline, runs, failures);
          if (left < failures) std::tie(best, failures) = std::pair(changed, left);
        }
      }
      // Where most runs succeed, to drop the others costs less than a last resort does.
      const bool is_good_enough = only == Only::words || 2 * failures < runs;
      if (!best && (is_good_enough || std::exchange(is_last_resort, true))) return;
      if (best) habits_ = *best;
    }
  }

  const BackwardsProgram& program_;
  Habits habits_;
  std::vector<unsigned> order_;     // Of the sites, as they are first visited.
  bool has_repeated_size_ = false;  // As where an input holds many cases.
  os::Stopwatch watch_;
};

}  // namespace

Habits find_habits(const BackwardsProgram& program) { return HabitSearch(program).run(); }

}  // namespace snakecheck::programs
