#include "puzzles/programs/writers/clues.h"

#include <algorithm>

#include <re2/re2.h>

namespace snakecheck::programs {
namespace {

void add_new(std::string_view more, std::string& letters) {
  for (const char letter : more) {
    if (letters.find(letter) == std::string::npos) letters += letter;
  }
}

// A site that has no plan takes small values.
std::vector<SiteClues> sites_of(const BackwardsProgram& program) {
  constexpr int kRuns = 24;
  constexpr int kMostFailures = 1000;
  std::vector<SiteClues> sites;
  for (int seed = 0; seed < kRuns; ++seed) {
    const Habits none;
    const BackwardsRun run = program.run({none, {.room = 2 + seed / 4}, kMostFailures},
                                         {.seed = seed, .most_recorded = 0});
    for (const BackwardsRun::Site& seen : run.sites) {
      auto site = std::ranges::find(sites, seen.key, &SiteClues::key);
      if (site == sites.end())
        site = sites.insert(site, {seen.key, seen.is_word, true, INT64_MAX, INT64_MIN});
      site->is_single = site->is_single && seen.visits <= 1;
      site->low = std::min(site->low, seen.reach.low);
      site->high = std::max(site->high, seen.reach.high);
      add_new(seen.alphabet, site->alphabet);
    }
  }
  for (SiteClues& site : sites) {
    if (site.is_word || site.low < kLeastLetterNumber || site.high > kMostLetterNumber) continue;
    for (std::int64_t number = site.low; number <= site.high; ++number)
      site.alphabet += static_cast<char>('0' + number);
  }
  return sites;
}

void add_words_of(const Script& test, std::vector<SiteClues>& sites) {
  constexpr std::size_t kMostWordsOfASite = 24;
  constexpr std::size_t kLongestWord = 300;
  for (const auto& [key, word] : test) {
    const auto site = std::ranges::find(sites, key, &SiteClues::key);
    if (site == sites.end() || !site->is_word) continue;
    add_new(word, site->known_letters);
    site->last_word = word;
    const bool is_wanted =
        word.size() <= kLongestWord && site->known_words.size() < kMostWordsOfASite;
    if (is_wanted && std::ranges::count(site->known_words, word) == 0)
      site->known_words.push_back(word);
  }
}

// Only those that are compared with something, since the others are names and messages.
void add_literals(const std::string& source, Clues& clues) {
  static const RE2 compared(
      R"re([=!<>]=\s*(?:"([^"\\\n]{1,12})"|'([^'\\\n])')|'([^'\\\n])'\s*[=!<>]=)re", RE2::Latin1);
  re2::StringPiece rest(source);
  for (std::string word, right, left; RE2::FindAndConsume(&rest, compared, &word, &right, &left);) {
    add_new(right + left, clues.literal_letters);
    word.append(right).append(left);
    if (std::ranges::count(clues.literals, word) == 0) clues.literals.push_back(word);
  }
  for (const std::string_view range :
       {"0123456789", "123456789", "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}) {
    const auto has = [&](char letter) {
      return clues.literal_letters.find(letter) != std::string::npos;
    };
    if (has(range.front()) && has(range.back())) add_new(range, clues.literal_letters);
  }
}

}  // namespace

const SiteClues* Clues::site_with(unsigned key) const {
  const auto found = std::ranges::find(sites, key, &SiteClues::key);
  return found == sites.end() ? nullptr : &*found;
}

Script Clues::known_words() const {
  Script words;
  for (const SiteClues& site : sites) {
    for (const std::string& word : site.known_words) words.push_back({site.key, word});
  }
  return words;
}

Clues find_clues(const BackwardsProgram& program, const std::string& source,
                 const std::vector<std::string>& tests) {
  Clues clues{sites_of(program), {}, {}, {}, {}};
  for (const std::string& test : tests) {
    clues.tests.push_back(program.script_of(test));
    add_words_of(clues.tests.back(), clues.sites);
  }
  add_literals(source, clues);
  static const RE2 bound(R"(\b([1-9]\d{1,6})\b)");
  re2::StringPiece rest(source);
  for (int number = 0; RE2::FindAndConsume(&rest, bound, &number);) clues.bounds.insert(number);
  // A word that the tests do not show may be one of those that it is compared with.
  for (SiteClues& site : clues.sites) {
    if (site.is_word && site.known_words.empty()) site.known_words = clues.literals;
  }
  return clues;
}

}  // namespace snakecheck::programs
