// New cases from valid ones, by small edits that the validator lets pass. That meets conditions for
// which no habit is known, though only on small cases.
#pragma once

#include <vector>

#include "os/clock.h"
#include "puzzles/programs/writers/clues.h"
#include "search/choices/chooser.h"

namespace snakecheck::programs {

class Variations {
 public:
  // It starts from the tests. If the habits seldom give a valid case, it also edits what they give
  // until no condition fails. The arguments must outlive it.
  Variations(const BackwardsProgram& program, const Clues& clues, const Habits& habits);

  bool has_any() const { return !valid_.empty(); }

  // Its draws say which case is edited, and how.
  BackwardsRun write(const Steering& steering) const;

 private:
  BackwardsRun follow(const Script& script, int most_failures) const;
  Script edited(Script script, search::Chooser& chooser) const;
  bool do_habits_suffice() const;
  void climb(int seed);
  void wander();

  const BackwardsProgram& program_;
  const Clues& clues_;
  const Habits& habits_;
  std::vector<Script> valid_;
  os::Stopwatch watch_;
};

}  // namespace snakecheck::programs
