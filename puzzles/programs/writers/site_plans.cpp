#include "puzzles/programs/writers/site_plans.h"

#include <algorithm>

namespace snakecheck::programs {
namespace {

using Plans = std::vector<SitePlan>;

// With more letters than this, none has a part of its own.
constexpr std::size_t kMostSpecialLetters = 12;

std::string letters_of(const SitePlan& plan, const SiteClues& site) {
  return plan.letters.empty() ? site.alphabet : plan.letters;
}

void add_habit(SitePlan plan, auto habit, int most_distance, Plans& plans) {
  plan.habit = static_cast<int>(habit);
  for (plan.distance = 1; plan.distance <= most_distance; ++plan.distance) plans.push_back(plan);
}

// `reach` is how many numbers may come before it.
void add_number_habits(const SitePlan& plan, int reach, Remedies remedies, Plans& plans) {
  using enum NumberHabit;
  const auto add = [&](std::initializer_list<NumberHabit> habits, int most_distance) {
    for (const NumberHabit habit : habits) add_habit(plan, habit, most_distance, plans);
  };
  const std::initializer_list<NumberHabit> relations{not_previous, from_previous, above_previous,
                                                     up_to_previous, below_previous};
  if (remedies == Remedies::last_resorts) {
    add({previous, rest}, reach);
    if (plan.is_size) add(relations, reach);
    if (plan.is_size) return;
    add({small, lowest, highest}, 1);
  } else if (remedies == Remedies::for_long_lists) {
    if (!plan.is_size && !plan.is_single)
      add({mixed_edge, distinct, new_pair, below_top, small}, 1);
    if (!plan.is_size) add({not_previous}, std::min(reach, 2));
  } else {
    add({free, not_zero, above_bottom, even, odd}, 1);
    if (plan.is_size) return;
    add(relations, reach);
    add({below_top, mixed_edge, edge}, 1);
    add({rest}, reach);
    if (plan.is_single) return;
    add({distinct, new_pair, rising, strictly_rising, falling, counting, counting_from_second,
         up_to_count, zero_diagonal, symmetric},
        1);
  }
}

void add_word_habits(const SitePlan& plan, const SiteClues& site, int reach, bool of_last_resort,
                     Plans& plans) {
  using enum WordHabit;
  for (int number = 0;
       number < static_cast<int>(site.known_words.empty() ? letters_in_place : count); ++number) {
    const auto habit = static_cast<WordHabit>(number);
    if ((habit >= numeral) == of_last_resort)
      add_habit(plan, habit, habit == as_wide_as_previous ? reach : 1, plans);
  }
}

// Without the letter among those that are drawn.
SitePlan without(SitePlan plan, const SiteClues& site, char letter) {
  plan.letters = letters_of(plan, site);
  std::erase(plan.letters, letter);
  return plan;
}

// A letter may never come, come once as the start of a maze does, or make its wall. Two that come
// once are often asked for in one condition.
void add_special_letters(const SitePlan& plan, const SiteClues& site, Plans& plans) {
  const std::string letters = letters_of(plan, site);
  if (letters.size() < 2 || letters.size() > kMostSpecialLetters) return;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    SitePlan fewer = without(plan, site, letters[i]);
    if (letters.size() > 2) plans.push_back(fewer);
    if (plan.is_single && !plan.is_word) continue;
    fewer.once += letters[i];
    plans.push_back(fewer);
    for (std::size_t j = i + 1; j < letters.size() && letters.size() > 2; ++j) {
      plans.push_back(without(fewer, site, letters[j]));
      plans.back().once += letters[j];
    }
    if (!plan.is_word) continue;
    plans.push_back(plan);
    plans.back().wall = letters[i];
  }
}

}  // namespace

Plans other_plans(const SitePlan& plan, const SiteClues& site, const Clues& clues,
                  Remedies remedies) {
  const bool of_last_resort = remedies == Remedies::last_resorts;
  const auto before =
      std::count_if(clues.sites.data(), &site, [](const SiteClues& one) { return !one.is_word; });
  const int reach =
      site.is_single || plan.is_size ? std::min<int>(before, kMostDistance) : kMostDistance;
  Plans plans;
  const auto add_letters = [&](const std::string& letters) {
    if (!letters.empty() && letters != plan.letters) plans.emplace_back(plan).letters = letters;
  };
  if (site.is_word && remedies == Remedies::for_long_lists) return plans;
  if (site.is_word) {
    add_word_habits(plan, site, reach, of_last_resort, plans);
    add_letters(site.known_letters);
    add_letters(clues.literal_letters);
  } else {
    add_number_habits(plan, reach, remedies, plans);
  }
  if (plan.is_size) return plans;
  if (remedies == Remedies::usual) add_special_letters(plan, site, plans);
  for (const char letter :
       letters_of(plan, site).substr(0, of_last_resort ? kMostSpecialLetters : 0))
    add_letters({letter});
  return plans;
}

SitePlan shaped(SitePlan plan, const SiteClues& site, std::int64_t variant, Random& random) {
  using enum NumberHabit;
  const bool is_free = !plan.is_word && plan.habit == static_cast<int>(free);
  const std::string letters = letters_of(plan, site);
  // The hardest case may have some size well below its limit, as a dense graph has few vertices.
  if (plan.is_size && is_free && variant > Outline::kVaried && random.chance(12))
    plan.habit = static_cast<int>(half);
  if (plan.is_size || variant <= Outline::kFree || !(is_free || plan.is_word)) return plan;
  if (!letters.empty() && (plan.is_word || !plan.is_single)) {
    const auto any = [&] { return letters[random.below(letters.size())]; };
    // Mostly one letter is a maze with few walls, or a text with long runs.
    const std::size_t weight = letters.size() * random.pick({1, 2, 4, 30});
    plan.letters = random.pick<std::string>({plan.letters,
                                             {any()},
                                             {any(), any()},
                                             letters + std::string(weight, any()),
                                             letters + std::string(weight, letters.front())});
    if (variant == Outline::kLowest) plan.letters = letters.front();
    if (variant == Outline::kHighest) plan.letters = letters.back();
    return plan;
  }
  const NumberHabit any =
      plan.is_single ? random.pick({free, free, small, lowest, half, highest, highest, highest})
                     : random.pick({free, free, small, small, rising, falling, distinct, lowest,
                                    highest, counting});
  plan.habit = static_cast<int>(
      variant == Outline::kHighest ? highest : (variant == Outline::kLowest ? lowest : any));
  return plan;
}

}  // namespace snakecheck::programs
