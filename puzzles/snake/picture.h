// The true game, for a reader: as a board, as a table of seconds, and as a film for a page.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/case.h"
#include "core/outcome.h"
#include "search/puzzle.h"

namespace snakecheck::snake {

// "(7,4)", as the puzzle numbers it.
std::string cell_text(Cell cell);

// What the symbols of a board mean.
std::string legend();

// A large board is cropped to the head's surroundings.
std::string draw(const State& state, int board_side);

// "hits the wall at (7,4) in second 9, ...".
std::string story_of(const Outcome& outcome);

// A line for each second, to lay a program's prints beside.
std::string timeline_of(const Case& game);

// The cells that a solution takes for its snake, in those seconds in which they are known.
using OwnSnake = std::map<int, std::vector<Cell>>;

// The first second in which it has a cell that is not body, or lacks one behind the head.
std::optional<int> first_difference(const Case& game, const OwnSnake& own);

// The true board at the end of that second, and beside it the same with the other snake.
std::string side_by_side(const Case& game, int second, const OwnSnake& own,
                         const std::string& title);

// For puzzles/snake/replay.js, which opens it at `second`.
std::string film_of(const Case& game, int second, const OwnSnake& own = {});

// Shows the second in which the true game and one that ends at `claimed` part.
search::Illustration illustration_of(const Case& game, std::optional<int> claimed);

}  // namespace snakecheck::snake
