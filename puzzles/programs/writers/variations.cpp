#include "puzzles/programs/writers/variations.h"

#include <algorithm>
#include <set>

namespace snakecheck::programs {
namespace {

using search::Chooser;

constexpr Outline kSmall{.room = 5};
constexpr std::size_t kLongestScript = 400;
constexpr int kMostFailures = 1000;

// Only a validator that computes much for each read comes near this.
constexpr double kMostSeconds = 4;

std::size_t place_among(std::size_t count, Chooser& chooser) {
  return chooser.draw(0, static_cast<std::int64_t>(count) - 1);
}

// The validator moves it into its bounds.
std::string other_number(const std::string& numeral, const SiteClues& site, Chooser& chooser) {
  constexpr std::int64_t kFar = INT64_MAX - 10;
  switch (chooser.draw(0, 4)) {
    case 0:
      return std::to_string(chooser.draw(0, 3));
    case 1:
      return std::to_string(chooser.draw(site.low, site.high));
    case 2:
      return std::to_string(chooser.draw(0, 1) == 0 ? site.low : site.high);
    default:
      return std::to_string(std::clamp<std::int64_t>(std::stoll(numeral), -kFar, kFar) +
                            chooser.draw(-2, 2));
  }
}

std::string other_word(std::string word, const std::string& letters, Chooser& chooser) {
  const auto any_letter = [&] { return letters[place_among(letters.size(), chooser)]; };
  if (word.empty()) return {any_letter()};
  const std::size_t place = place_among(word.size(), chooser);
  switch (chooser.draw(0, 5)) {
    case 0:
      return word.erase(place, chooser.draw(1, 2));
    case 1:
      return word.insert(place, 1, any_letter());
    case 2:
      return word.insert(place, word.substr(place, chooser.draw(1, 4)));
    case 3:
      std::swap(word[place], word[place_among(word.size(), chooser)]);
      return word;
    default:
      word[place] = any_letter();
      return word;
  }
}

}  // namespace

Variations::Variations(const BackwardsProgram& program, const Clues& clues, const Habits& habits)
    : program_(program), clues_(clues), habits_(habits) {
  for (const Script& test : clues.tests) {
    if (!test.empty() && test.size() <= kLongestScript && follow(test, 1).is_valid())
      valid_.push_back(test);
  }
  if (do_habits_suffice()) return;
  constexpr int kClimbs = 12;
  for (int seed = 0; seed < kClimbs && watch_.seconds() < kMostSeconds; ++seed) climb(seed);
  if (has_any()) wander();
}

BackwardsRun Variations::follow(const Script& script, int most_failures) const {
  return program_.run({habits_, kSmall, most_failures, script}, {.most_recorded = 0});
}

Script Variations::edited(Script script, Chooser& chooser) const {
  const std::size_t place = place_among(script.size(), chooser);
  const ScriptItem old = script[place];
  std::vector<std::size_t> of_its_site;
  for (std::size_t i = 0; i < script.size(); ++i) {
    if (script[i].key == old.key) of_its_site.push_back(i);
  }
  const std::int64_t edit = chooser.draw(0, 7);
  const SiteClues* site = clues_.site_with(old.key);
  if (site == nullptr || (edit >= 6 && of_its_site.size() > 1)) {
    std::string& other = script[of_its_site[place_among(of_its_site.size(), chooser)]].text;
    script[place].text = other;
    if (edit % 2 == 0) other = old.text;
    return script;
  }
  const std::string& planned = habits_.at(old.key).letters;
  const std::string text =
      site->is_word
          ? other_word(old.text, (planned.empty() ? site->alphabet : planned) + old.text, chooser)
          : other_number(old.text, *site, chooser);
  // Equal items may have to stay equal: those of its site, or all.
  for (ScriptItem& item : script) {
    const SiteClues* its_site = clues_.site_with(item.key);
    const bool is_alike =
        its_site != nullptr && its_site->is_word == site->is_word && item.text == old.text;
    if (is_alike && ((edit == 4 && item.key == old.key) || edit == 5)) item.text = text;
  }
  script[place].text = text;
  return script;
}

bool Variations::do_habits_suffice() const {
  constexpr int kRuns = 40;
  std::set<std::string> valid;
  for (int seed = 0; seed < kRuns; ++seed) {
    const BackwardsRun run =
        program_.run({habits_, {.room = 7}}, {.seed = seed, .most_recorded = 0});
    if (run.is_valid()) valid.insert(run.text);
  }
  return valid.size() >= kRuns / 3;
}

// Keeps each edit after which no more conditions fail than before.
void Variations::climb(int seed) {
  constexpr int kSteps = 400;
  const Steering steering{.seed = seed, .most_recorded = 0};
  const BackwardsRun first =
      program_.run({habits_, {.room = 3 + seed / 2}, kMostFailures}, steering);
  Script script = program_.script_of(first.text);
  if (!first.is_finished || script.empty() || script.size() > kLongestScript) return;
  Chooser chooser(steering);
  int failures = first.failures;
  for (int step = 0; step < kSteps && failures > 0 && watch_.seconds() < kMostSeconds; ++step) {
    const BackwardsRun run = follow(edited(script, chooser), failures + 1);
    Script next = run.is_finished ? program_.script_of(run.text) : Script();
    if (!next.empty() && next.size() <= kLongestScript)
      std::tie(script, failures) = std::pair(std::move(next), run.failures);
  }
  if (failures == 0) valid_.push_back(script);
}

// Adds cases that lie many edits away from the first ones.
void Variations::wander() {
  constexpr int kSteps = 2500;
  constexpr std::size_t kMostKept = 300;
  const Steering steering{.most_recorded = 0};
  Chooser chooser(steering);
  std::set<Script> seen(valid_.begin(), valid_.end());
  for (int step = 0;
       step < kSteps && valid_.size() < kMostKept && watch_.seconds() < 2 * kMostSeconds; ++step) {
    const BackwardsRun run =
        follow(edited(valid_[place_among(valid_.size(), chooser)], chooser), 1);
    const Script script = run.is_valid() ? program_.script_of(run.text) : Script();
    if (!script.empty() && script.size() <= kLongestScript && seen.insert(script).second)
      valid_.push_back(script);
  }
}

BackwardsRun Variations::write(const Steering& steering) const {
  constexpr int kMostEdits = 4;
  // Small draws would pick the same few edits again and again.
  const Steering uniform{
      .seed = steering.seed, .most_recorded = steering.most_recorded, .given = steering.given};
  Chooser chooser(uniform);
  Script script = valid_[place_among(valid_.size(), chooser)];
  std::optional<BackwardsRun> last;
  for (std::int64_t edits = chooser.draw(1, kMostEdits); edits > 0; --edits) {
    Script next = edited(script, chooser);
    if (BackwardsRun run = follow(next, 1); run.is_valid())
      std::tie(script, last) = std::pair(std::move(next), std::move(run));
  }
  BackwardsRun run = last ? std::move(*last) : follow(script, 1);
  run.draws = chooser.take_draws();
  return run;
}

}  // namespace snakecheck::programs
