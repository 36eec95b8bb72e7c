// How soon cases expose a planted fault, and how small its counterexample gets.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "puzzles/snake/faults/faults.h"
#include "search/effort.h"

namespace snakecheck::snake {

bool exposes(const Case& game, const Fault& fault);

struct Exposure {
  std::int64_t runs;  // Up to and including the case.
  Case game;
};

// The first of `runs` cases that exposes a fault.
std::optional<Exposure> first_exposure(const Fault& fault,
                                       const std::function<Case(std::int64_t)>& case_at,
                                       std::int64_t runs);

// The size that `check` would shrink a failing case to, if the fault were a user's program.
int shrunk_size(const Fault& fault, const Case& failing);

// The size of the smallest failing enumerated case, if that is at most `limit`.
std::optional<int> smallest_size(const Fault& fault, int limit, const Workers& workers);

}  // namespace snakecheck::snake
