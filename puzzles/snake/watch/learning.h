// Learns from a few watched games which of a solution's variables hold what.
#pragma once

#include <map>
#include <vector>

#include "core/case.h"
#include "puzzles/snake/watch/role.h"

namespace snakecheck::snake {

struct WatchedGame {
  WatchedGame(Case played, Runner& runner);

  // The variables at one of `lines`, and the true state that they should hold.
  struct Moment {
    int place;  // In `lines`.
    const Variables& variables;
    const State& state;
  };

  int end_time() const { return static_cast<int>(states.size()); }
  int hits_of(int line) const;

  // The line that makes any change between a place and the next. After the brace that ends a
  // function, that is the rest of the line that called it.
  int line_at_work(int place) const;

  Case game;
  const Source& source;
  std::vector<State> states;  // At the end of each second that the snake survives, from 0.
  std::vector<WatchedLine> lines;
  std::map<int, std::vector<int>> hits;  // For each line of the source, its places in `lines`.
};

// Where in its loop a solution is looked at.
struct Viewpoint {
  int line;
  // The lines of that loop that run once a second in right games, in their order. They count the
  // seconds, since `line` may be skipped.
  std::vector<int> loop;
  bool is_after_move;  // Otherwise its first hit shows the state before the first move.

  // Places in WatchedGame::lines: from one hit of the loop's first line up to the next.
  struct Round {
    int begin;
    int end;
  };

  // Those that are a second of the game. A loop that runs until the next turn also has rounds in
  // which it only finds that the turn has come.
  std::vector<Round> rounds_in(const WatchedGame& watched) const;

  // They end where the game goes on in another loop, whose seconds cannot be counted.
  std::vector<WatchedGame::Moment> moments_in(const WatchedGame& watched) const;
};

struct Learnt {
  Role role;
  Viewpoint viewpoint;
  int misses;       // The seconds after the first move in which it was wrong all the same,
  bool is_perfect;  // and whether there is none, nor one before.
};

// Small games of different shapes. The first need all the rules. Later ones do without left turns,
// without meals, or without turns.
const std::vector<Case>& learning_games();

// For each variable and part, the viewpoint from which it is right most often. The head, the
// heading and the clock must always be right, and the body in three quarters of the seconds.
std::vector<Learnt> learn_roles(const std::vector<WatchedGame>& games);

}  // namespace snakecheck::snake
