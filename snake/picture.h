// The true game, for a reader: as a board, as a table of seconds, and as a film for a page.
#pragma once

#include <optional>
#include <string>

#include "core/case.h"
#include "core/outcome.h"
#include "search/puzzle.h"

namespace snakecheck::snake {

// What the symbols of a board mean.
std::string legend();

// A large board is cropped to the head's surroundings.
std::string draw(const State& state, int board_side);

// A line for each second, to lay a program's prints beside.
std::string timeline_of(const Case& game);

// For cli/pages/replay.js, which opens it at `second`.
std::string film_of(const Case& game, int second);

// Shows the second in which the true game and one that ends at `claimed` part.
search::Illustration illustration_of(const Case& game, std::optional<int> claimed);

}  // namespace snakecheck::snake
