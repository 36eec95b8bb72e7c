// The lines that the evidence of a search for a patch points to.
#pragma once

#include <vector>

#include "explain/fix/panel.h"
#include "explain/repair.h"

namespace snakecheck {

struct Clues {
  Runner& runner;
  const code::Outline& outline;
  const fix::Stage& stage;
  const fix::Panel& panel;
  const std::vector<fix::Candidate>& candidates;
  const std::vector<double>& scores;  // Of each, by the panel.
};

// At most three, and none where the evidence is thin.
std::vector<Suspect> suspects_of(const Clues& clues);

}  // namespace snakecheck
