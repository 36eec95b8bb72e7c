// What happens in a game: the facts that suites, grades and the fuzzer's feedback go by.
#pragma once

#include "core/case.h"
#include "core/outcome.h"

namespace snakecheck {

struct Traits {
  Outcome outcome;
  int board_side = 0;
  int apples = 0;
  int turns = 0;
  int last_turn_time = 0;
  int turns_played = 0;
  int left_streak = 0;  // The most left turns played in a row.
  int right_streak = 0;
  int nearest_miss = 0;      // The least by which a survived crossing's gap beat the length, or 0.
  int grazing_length = 0;    // The longest that the snake was right behind its tail, or 0.
  int bite_depth = 0;        // For a bite: how far from the tail's end it was. 0 is the tail.
  int bitten_second = 0;     // For a bite: when the head was last on that cell.
  int last_meal = 0;         // The second in which the last apple is eaten.
  int most_in_column = 0;    // The most apples eaten in one column.
  bool turn_at_end = false;  // A turn has the very second in which the game ends.
  bool eats_last_cell = false;   // It eats an apple at row N, column N.
  bool apple_past_wall = false;  // One lies where the last step would land on a flat array.
  int corners = 0;               // How many of the board's four corners it visited.
  int word_crossings = 0;        // Moves between rows or columns 64 and 65.
  int emptied_revisits = 0;      // Returns to the cell of an eaten apple.
  bool eaten_in_order = true;    // The input lists the eaten apples as they are eaten.
  int corners_in_body = 0;       // The most turns that the body held at once.
  int corners_in_loop = 0;       // For a bite: the turns since the head was last on that cell.
  int last_run = 0;              // The seconds from the last turn to the end.
  int oldest_revisit = 0;        // The longest that the head stayed away from a cell and came back.
  int most_visits = 0;           // Of one cell.
  int cells_visited = 0;
  int meals_in_a_row = 0;

  bool bites() const { return outcome.ending == Ending::body; }
  bool bites_tail() const { return bites() && bite_depth == 0; }
};

// `outcome` is the game's right outcome.
Traits traits_of(const Case& game, const Outcome& outcome);

}  // namespace snakecheck
