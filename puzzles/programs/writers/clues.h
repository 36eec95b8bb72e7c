// What is known of a validator's sites before any habit is sought: what they read in small cases
// and in the tests, and the texts in the validator's own source.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "puzzles/programs/writers/backwards_run.h"

namespace snakecheck::programs {

struct SiteClues {
  unsigned key;
  bool is_word;
  bool is_single;    // No input has visited it twice.
  std::int64_t low;  // Of its numbers.
  std::int64_t high;
  std::string alphabet{};       // What its pattern allows, or its few numbers as letters.
  std::string known_letters{};  // Of its words in the tests.
  std::vector<std::string> known_words{};
  std::string last_word{};  // Of the last test.
};

struct Clues {
  std::vector<SiteClues> sites;  // In the order of their first visits.
  std::vector<Script> tests;
  std::vector<std::string> literals;  // The source's short strings and characters.
  std::string literal_letters;        // Its characters, with the ranges between them.
  std::set<int> bounds;               // Its larger numbers.

  // Null for a site that has not been met.
  const SiteClues* site_with(unsigned key) const;
  Script known_words() const;
};

Clues find_clues(const BackwardsProgram& program, const std::string& source,
                 const std::vector<std::string>& tests);

}  // namespace snakecheck::programs
