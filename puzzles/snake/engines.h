// Compiled-in simulators as subjects.
#pragma once

#include <stdexcept>

#include "oracle/subject.h"
#include "os/errors.h"

namespace snakecheck {

// What a program tests when no subject is named. Each program defines it once: `snakecheck` as the
// bitset simulator, and those made by snakecheck_add_simulator as their user's function.
Subject default_subject();

// The simulator and the oracle disagree while a third subject is on trial: the fault is ours.
class EnginesDiffer : public HarnessError {
 public:
  using HarnessError::HarnessError;
};

Subject bitset_simulator();
bool is_bitset_simulator(const Subject& subject);

// `compare`. On a small board the bitset simulator's code also runs on the grids of larger
// boards, and with words of two bits, so that the smallest cases cross word boundaries.
Judgement compare_with_variants(const Subject& subject, const Case& game);

}  // namespace snakecheck
