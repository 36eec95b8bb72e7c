// What must hold of the harness's own parts. Each takes the part, so that a test can break it.
#pragma once

#include <string>
#include <string_view>

#include "common/random.h"
#include "generators/shrink.h"
#include "oracle/verdict.h"

namespace snakecheck {

// The case's text, strict or as people type it, reads as the same case.
Judgement reads_back(const Case& game, Case (*read)(std::string_view));

// The case is valid, and so is what `make` makes of it.
Judgement makes_valid_cases(const Case& game, Case (*make)(const Case&, Random&));

// Every candidate is valid and smaller than the last that failed, and that one is the result.
Judgement shrinks_soundly(const Case& game,
                          Case (*shrink)(const Case&, const Shrinker::Predicate&));

struct HarnessParts {
  Case (*read)(std::string_view);
  Case (*draw)(const Case&, Random&);
  Case (*mutate)(const Case&, Random&);
  Case (*shrink)(const Case&, const Shrinker::Predicate&);
  std::string (*check_grids)(std::uint64_t seed, int count);
};

const HarnessParts& our_parts();

}  // namespace snakecheck
