// What a validator that runs backwards and the program that steers it agree on.
//
// A site is a call of one of testlib's reading functions, known by its line and its variable's
// name. On standard input, a run gets a line with its mode, scale, largest small size, number of
// sizes held low, shape of graph, most reads and most failures. Then come lines "FIELD KEY TEXT":
//
//     plan      the SitePlan's habit, distance, is_size, is_single and longest
//     letters, once, wall, ending      its texts
//     known     a word that the site has read in a test
//     next      the next item of a script: the site writes that, if it fits
//
// Last comes "input", followed by the input of a run that reads. A run writes its case to standard
// output. On standard error it writes a line "site KEY IS_WORD VISITS BLAME LOW HIGH LEAST MOST
// NAME" and one with its alphabet for each site, and then "end FAILURES READS IS_FINISHED".
#pragma once

#include <string>

namespace snakecheck {

enum class ValidatorMode {
  strict,    // The first condition that fails ends the run.
  counting,  // Such conditions are counted, up to the last read that is allowed.
  reading,   // It runs forwards, and writes its script: a line "KEY TEXT" for each item.
};

// Under this key, a script holds whether a loop has met the end of the input or of a line.
inline constexpr unsigned kEndKey = 0;

// How a site chooses its values. "Previous" is a number that was read just before, at any site.
enum class NumberHabit {
  free,
  not_previous,
  from_previous,
  above_previous,
  up_to_previous,
  below_previous,
  below_top,
  above_bottom,  // By two or more, as where 0 ends the input and 1 is too few.
  distinct,
  mixed_edge,  // With the next number, a new edge of a connected graph.
  edge,        // The same, from the smaller vertex to the larger.
  new_pair,    // With the previous number.
  rising,
  strictly_rising,
  falling,
  counting,
  counting_from_second,
  up_to_count,  // As the parent of a vertex is.
  even,
  odd,
  not_zero,
  rest,  // The previous number, less those that were read after it.

  zero_diagonal,  // Of a square matrix, which has no other zero.
  symmetric,      // The same, and its own transpose.
  previous,
  small,
  lowest,
  highest,
  middling,
  half,  // Of the largest.
};

enum class WordHabit {
  free,
  as_wide_as_previous,
  as_wide_as_first_word,
  of_even_length,
  symmetric,          // The rows of a square matrix, with one letter on its diagonal.
  numeral,            // Digits, with no zero in front.
  letters_in_place,   // Each is one that a known word has in that place.
  like_a_known_word,  // Its digits and letters are drawn anew.
  known_word_shuffled,
  known_word,
  count,
};

// A site of numbers within these bounds has letters too: '0' + N stands for N.
inline constexpr int kLeastLetterNumber = -1;
inline constexpr int kMostLetterNumber = 9;

inline constexpr int kMostDistance = 4;

struct SitePlan {
  bool is_word = false;
  bool is_size = false;    // The length of the input depends on its value.
  bool is_single = false;  // It is visited once in an input.
  int habit = 0;           // A NumberHabit or a WordHabit.
  int distance = 1;        // How many numbers back the previous one is.
  int longest = 0;         // Of a word whose pattern has no bound, if a condition has.
  std::string letters{};   // It draws among these, or else among all. A letter may repeat.
  std::string once{};      // Each of these comes just once in a list or a grid.
  std::string wall{};      // The letter all round a grid of words.
  std::string ending{};    // It closes the input after some cases, as a last line of 0 does.
};

}  // namespace snakecheck
