// Which planted faults a set of tests would let through.
#pragma once

#include <vector>

#include "generators/landmarks.h"
#include "search/effort.h"
#include "snake/faults/faults.h"

namespace snakecheck {

// A fault that some tests would accept, and a small case that would stop it.
struct Hole {
  const Fault* fault;
  Case plug;
};

struct Grade {
  LandmarkSet reached = 0;
  std::vector<Hole> holes;
};

Grade grade(const std::vector<Case>& tests, const Workers& workers);

}  // namespace snakecheck
