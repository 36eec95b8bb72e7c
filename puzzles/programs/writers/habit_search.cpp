#include "puzzles/programs/writers/habit_search.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "os/clock.h"
#include "puzzles/programs/writers/pattern.h"
#include "puzzles/programs/writers/site_plans.h"
#include "search/tokens.h"

namespace snakecheck::programs {
namespace {

// Work is counted in reads, so that a busy machine finds the same habits.
constexpr std::int64_t kWorkOfAStage = 15'000'000;
constexpr std::int64_t kWorkOfARun = 1500;

// Only a validator that computes much for each read comes near this.
constexpr double kMostSecondsOfAStage = 8;

constexpr int kMostFailures = 200;
constexpr std::int64_t kAllSizes = 100;

// A pattern that allows more letters than this is narrowed by the statement, if not by the
// validator.
constexpr std::size_t kWidestAlphabet = 70;

// Cases on which habits are compared.
struct Stage {
  Outline outline;
  int runs;
  bool is_for_words_only = false;
  bool allows_last_resorts = true;
};

class HabitSearch {
 public:
  HabitSearch(const BackwardsProgram& program, const Clues& clues, Habits habits)
      : program_(program), clues_(clues), habits_(std::move(habits)) {}

  Habits for_small_cases() {
    find_ending();
    // A word may have to be as wide as some number says, which makes that a size.
    set_numbers(NumberHabit::small, habits_);
    improve({{.room = 7}, 8, true, false});
    set_numbers(NumberHabit::free, habits_);
    find_sizes();
    improve({{.room = 7}, 10});
    find_longest_words();
    // Some conditions, such as that values differ, fail only on a longer input.
    improve_at(40, false);
    return habits_;
  }

  LargeHabits for_large_cases() {
    for (const std::int64_t scale : {40, 65, 100}) improve_at(scale, true);
    return {habits_, with_single_numbers_highest()};
  }

 private:
  static void set_numbers(NumberHabit habit, Habits& habits) {
    for (auto& [key, site] : habits) {
      if (!site.is_word) site.habit = static_cast<int>(habit);
    }
  }

  bool is_spent() const { return work_ > kWorkOfAStage || watch_.seconds() > kMostSecondsOfAStage; }

  // As where an input holds many cases.
  bool has_repeated_size() const {
    return std::ranges::any_of(
        habits_, [](const auto& one) { return one.second.is_size && !one.second.is_single; });
  }

  BackwardsRun count(const Habits& habits, const Outline& outline, int seed,
                     int most_failures = kMostFailures) {
    BackwardsRun run =
        program_.run({habits, outline, most_failures}, {.seed = seed, .most_recorded = 0});
    work_ += kWorkOfARun + std::max(run.reads, run.draws.count);
    return run;
  }

  // Some inputs go on until a certain line, such as "0 0".
  void find_ending() {
    constexpr std::size_t kFirstSites = 4;
    const auto ends = [&](Habits habits) {
      set_numbers(NumberHabit::middling, habits);
      // No word is then the last by chance.
      for (const SiteClues& site : clues_.sites)
        habits[site.key].letters = site.alphabet.substr(0, 1);
      return std::ranges::all_of(std::array{0, 1, 2}, [&](int seed) {
        return count(habits, {.room = 3}, seed, INT32_MAX).is_finished;
      });
    };
    if (ends(habits_)) return;
    for (const SiteClues& site :
         std::span(clues_.sites).first(std::min(kFirstSites, clues_.sites.size()))) {
      std::vector<std::string> endings{"0", "-1"};
      if (site.is_word)
        endings.insert(endings.end(), clues_.literals.begin(), clues_.literals.end());
      if (site.is_word) endings.insert(endings.begin(), site.last_word);
      for (const std::string& ending : endings) {
        habits_[site.key].ending = ending;
        if (ends(habits_)) return;
      }
      habits_[site.key].ending.clear();
    }
  }

  // A size is a site whose value changes how much is read, or the bounds in a list, while the
  // others' values stay.
  void find_sizes() {
    Habits steady = habits_;
    set_numbers(NumberHabit::middling, steady);
    const auto extent = [&](const Habits& habits) {
      const BackwardsRun run = count(habits, {.room = 3}, 0, INT32_MAX);
      std::vector<std::int64_t> measures{search::token_count(run.text)};
      for (const BackwardsRun::Site& site : run.sites) {
        if (site.is_word) measures.push_back(site.reach.most);
        if (site.visits > 1) measures.push_back(site.reach.high);
      }
      return measures;
    };
    const std::vector<std::int64_t> usual = extent(steady);
    for (const SiteClues& site : clues_.sites) {
      if (site.is_word) continue;
      Habits changed = steady;
      changed[site.key].habit = static_cast<int>(NumberHabit::lowest);
      habits_[site.key].is_size = extent(changed) != usual;
    }
  }

  // Where a pattern has no bound, a condition may have: a number of the source, past which more
  // fail.
  void find_longest_words() {
    for (const SiteClues& site : clues_.sites) {
      SitePlan& plan = habits_[site.key];
      if (!site.is_word || site.high < Pattern::kUnbounded ||
          plan.habit != static_cast<int>(WordHabit::free))
        continue;
      const auto failures_at = [&](int longest) {
        plan.longest = longest;
        return count(habits_, {.scale = 100, .room = kAllSizes}, 0).failures;
      };
      const auto found = std::ranges::find_if(clues_.bounds, [&](int bound) {
        return failures_at(bound) == 0 && failures_at(bound + 1) > 0;
      });
      plan.longest = found == clues_.bounds.end() ? 0 : *found;
    }
  }

  // The failures of the stage's runs. Of two that are stopped for having too many, the one that has
  // read more costs less. It stops counting at `enough`.
  double cost_of(const Habits& habits, const Stage& stage, double enough = HUGE_VAL,
                 int first_seed = 0) {
    double cost = 0;
    for (int seed = first_seed; seed < first_seed + stage.runs && cost < enough; ++seed) {
      const BackwardsRun run =
          count(habits, stage.outline, seed,
                static_cast<int>(std::clamp<double>(enough - cost + 1, 2, kMostFailures)));
      cost += run.failures < kMostFailures
                  ? run.failures
                  : kMostFailures * (1 + 1e5 / static_cast<double>(run.reads + 1));
    }
    return cost;
  }

  // A condition mostly binds the site that was read just before it, or else a late one.
  std::vector<const SiteClues*> by_blame(const Stage& stage) {
    std::map<unsigned, int> blame;
    for (int seed = 0; seed < stage.runs; ++seed) {
      for (const BackwardsRun::Site& site : count(habits_, stage.outline, seed).sites)
        blame[site.key] += site.blame;
    }
    std::vector<const SiteClues*> sites;
    for (const SiteClues& site : clues_.sites) {
      if (site.is_word || !stage.is_for_words_only) sites.insert(sites.begin(), &site);
    }
    std::ranges::stable_sort(sites, std::greater(),
                             [&](const SiteClues* site) { return blame[site->key]; });
    return sites;
  }

  // The change of one site's plan that lowers the cost most. It must help on other seeds too, or
  // luck would choose among so many.
  std::optional<Habits> best_change(const Stage& stage, double cost, Remedies remedies) {
    constexpr double kWorthwhile = 0.85;
    constexpr double kDecisive = 0.1;
    const Stage elsewhere{stage.outline, remedies == Remedies::for_long_lists ? 0 : stage.runs};
    const double cost_elsewhere = cost_of(habits_, elsewhere, HUGE_VAL, stage.runs);
    double least = kWorthwhile * (cost + cost_elsewhere);
    std::optional<Habits> best;
    for (const SiteClues* site : by_blame(stage)) {
      Habits changed = habits_;
      for (const SitePlan& plan : other_plans(habits_[site->key], *site, clues_, remedies)) {
        if (least == 0 || is_spent()) return best;
        changed[site->key] = plan;
        // A shorter input has fewer failures in any case.
        const double enough = std::min(
            least, (plan.is_size && remedies == Remedies::last_resorts ? 0.3 : kWorthwhile) * cost);
        const double here = cost_of(changed, stage, enough);
        if (here >= enough) continue;
        const double both = here + cost_of(changed, elsewhere, least - here, stage.runs);
        if (both < least) std::tie(best, least) = std::pair(changed, both);
      }
      if (least < kDecisive * std::min<double>(cost, kMostFailures) ||
          (best && remedies == Remedies::for_long_lists))
        break;
    }
    return best;
  }

  // Then to drop the other runs costs less than a last resort does.
  bool often_succeeds(const Stage& stage) {
    int valid = 0;
    for (int seed = 0; seed < stage.runs; ++seed)
      valid += count(habits_, stage.outline, seed, 2).failures == 0 ? 1 : 0;
    return 4 * valid >= stage.runs;
  }

  // For a bound on a sum over several sites.
  std::optional<Habits> with_all_lists_small(const Stage& stage, double cost) {
    Habits changed = habits_;
    for (auto& [key, plan] : changed) {
      if (!plan.is_word && !plan.is_size && plan.habit == static_cast<int>(NumberHabit::free))
        plan.habit = static_cast<int>(NumberHabit::small);
    }
    return cost_of(changed, stage, cost / 2) < cost / 2 ? std::optional(changed) : std::nullopt;
  }

  void improve(const Stage& stage) {
    work_ = 0;
    watch_ = {};
    const bool is_at_limits = stage.outline.scale == 100;
    for (double cost = 0; !is_spent() && (cost = cost_of(habits_, stage)) > 0;) {
      std::optional<Habits> better =
          best_change(stage, cost, is_at_limits ? Remedies::for_long_lists : Remedies::usual);
      const bool is_desperate = !better && stage.allows_last_resorts && !often_succeeds(stage);
      if (is_desperate) better = best_change(stage, cost, Remedies::last_resorts);
      if (is_desperate && !better) better = with_all_lists_small(stage, cost);
      if (!better) return;
      habits_ = *better;
    }
  }

  void improve_at(std::int64_t scale, bool allows_last_resorts) {
    const bool needs_holding =
        has_repeated_size() && cost_of(habits_, {{.scale = scale, .room = 1}, 1}) <
                                   cost_of(habits_, {{.scale = scale}, 1});
    last_large_ = {{.scale = scale, .room = needs_holding ? 1 : 0},
                   scale == 100 ? 1 : 2,
                   false,
                   allows_last_resorts};
    improve(last_large_);
  }

  // Each that no condition keeps from its limit.
  Habits with_single_numbers_highest() {
    Habits habits = habits_;
    std::optional<double> cost;
    for (auto& [key, plan] : habits) {
      if (!plan.is_single || plan.is_size || plan.is_word ||
          plan.habit != static_cast<int>(NumberHabit::free))
        continue;
      if (!cost) cost = cost_of(habits, last_large_);
      plan.habit = static_cast<int>(NumberHabit::highest);
      if (cost_of(habits, last_large_) > *cost) plan.habit = static_cast<int>(NumberHabit::free);
    }
    return habits;
  }

  const BackwardsProgram& program_;
  const Clues& clues_;
  Habits habits_;
  Stage last_large_{};
  os::Stopwatch watch_;
  std::int64_t work_ = 0;  // Of the present stage.
};

}  // namespace

Habits find_habits(const BackwardsProgram& program, const Clues& clues) {
  Habits first;
  for (const SiteClues& site : clues.sites) {
    first[site.key] = {.is_word = site.is_word,
                       .is_single = site.is_single,
                       .letters = site.alphabet.size() > kWidestAlphabet ? site.known_letters : ""};
  }
  return HabitSearch(program, clues, first).for_small_cases();
}

LargeHabits find_large_habits(const BackwardsProgram& program, const Clues& clues,
                              const Habits& of_small_cases) {
  return HabitSearch(program, clues, of_small_cases).for_large_cases();
}

}  // namespace snakecheck::programs
