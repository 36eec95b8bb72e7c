// The plans that one site of a validator may have in place of its present one.
#pragma once

#include <vector>

#include "common/random.h"
#include "puzzles/programs/writers/clues.h"

namespace snakecheck::programs {

enum class Remedies : std::uint8_t {
  usual,
  last_resorts,    // They give little variety, or keep a size from its limit.
  for_long_lists,  // A few, for conditions that fail only at the limits, where each try is slow.
};

// Those with which a condition may hold.
std::vector<SitePlan> other_plans(const SitePlan& plan, const SiteClues& site, const Clues& clues,
                                  Remedies remedies);

// One of the usual shapes, where no condition binds the site. `variant` is an Outline's.
SitePlan shaped(SitePlan plan, const SiteClues& site, std::int64_t variant, Random& random);

}  // namespace snakecheck::programs
