// What a validator that runs backwards and the program that steers it agree on.
//
// A site is a call of one of testlib's reading functions, known by its line and its variable's
// name. On standard input, a run gets a line with its mode, scale, largest small size, number of
// sizes held low, shape of graph and most reads. Then come lines "site KEY HABIT IS_SIZE" and "word
// KEY TEXT", and last "input", followed by the input of a run that reads. A run writes its case to
// standard output. On standard error it writes a line "site KEY IS_WORD VISITS LOW HIGH LEAST MOST
// NAME" for each site, and "failures COUNT".
#pragma once

namespace snakecheck {

enum class ValidatorMode {
  strict,    // The first condition that fails ends the run.
  counting,  // Such conditions are counted, up to the last read that is allowed.
  reading,   // It runs forwards, and writes "word KEY TEXT" for each word of the input.
};

// How a site chooses its values. "Previous" is the number that was read last, at any site.
enum class NumberHabit {
  free,
  not_previous,
  from_previous,
  above_previous,
  up_to_previous,
  below_previous,
  below_top,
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
  previous,
  small,
  lowest,
  highest,
  middling,
  count,
};

enum class WordHabit {
  free,
  known_letters,  // Those of the site's words in the tests.
  as_wide_as_previous,
  as_wide_as_the_one_before,
  as_wide_as_first_word,
  like_a_known_word,  // Its digits and letters are drawn anew.
  known_word_shuffled,
  known_word,
  numeral,  // Digits, with no zero in front.
  one_letter,
  count,
};

}  // namespace snakecheck
