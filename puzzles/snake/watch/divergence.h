// Finds what first goes wrong inside a solution, on one watched game.
#pragma once

#include <optional>
#include <vector>

#include "puzzles/snake/watch/learning.h"
#include "search/explainer.h"

namespace snakecheck::snake {

// The first second in which a variable is wrong. One that is wrong in right games too counts only
// for a cell that the head enters later.
std::optional<search::Divergence> first_wrong_variable(const std::vector<Learnt>& roles,
                                                       const WatchedGame& failing);

// For a game in which no variable is wrong: its loop ends too soon, or too late. `right_games` show
// how many rounds the loop takes.
std::optional<search::Divergence> wrong_ending(const std::vector<Learnt>& roles,
                                               const std::vector<WatchedGame>& right_games,
                                               const WatchedGame& failing,
                                               std::optional<int> answer);

}  // namespace snakecheck::snake
