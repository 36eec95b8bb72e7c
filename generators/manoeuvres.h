// What a pilot can be told to do. Each keeps the snake alive for as long as it means to.
#pragma once

#include "common/random.h"
#include "generators/pilot.h"

namespace snakecheck {

// Plays a short pattern of turns again and again for up to `turns` turns, with slips now and then:
// stairs, combs, coils, laps or a random maze. It eats at some rate until it has `length`.
void tangle(Pilot& pilot, int turns, int length, Random& random);

// Goes round in long runs until `second`, if it has the turns and the room.
void cruise(Pilot& pilot, int second, int length, Random& random);

// Asks a question about the body, which the answer then gives away: it bites any cell of the body
// or exactly the tail, or enters a cell that the tail has just left. It arrives in `second`, unless
// that is 0. Returns false if it found no way.
bool strike(Pilot& pilot, int second, Random& random);

// Comes to an earlier corner by another way, and plays the runs from there again, come what may.
Case retrace(Pilot pilot, Random& random);

// A pilot at `second` of a game that starts as `game` does, if that can be made to last.
Pilot pilot_at(const Case& game, int second, Random& random);

// The same, with the head on `cell` or, where the parity rules that out, beside it.
Pilot pilot_at(const Case& game, int second, Cell cell, Random& random);

// Lets things coincide with about this second: a meal, a turn, a bite, or the last move before one.
Case end_around(const Case& game, int second, Random& random);

}  // namespace snakecheck
