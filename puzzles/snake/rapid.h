// RapidCheck's work for Snake, kept out of other headers because it is slow to compile.
// It has global state: use it from one thread of a process.
#pragma once

#include <cstdint>
#include <string>

#include "generators/enumerate.h"
#include "search/property.h"
#include "search/sources.h"

namespace snakecheck {

// Checks the property that `holds` is true of `count` generated cases, up to the first failure.
// RapidCheck does not shrink that case: our shrinker does, which knows the game.
void for_all_cases(std::uint64_t seed, int count, const Visitor& holds);

// The rc::state model test of every grid against a std::set, over `count` command sequences each.
// Returns RapidCheck's account of a minimal failing sequence, or nothing.
std::string check_grid_model(std::uint64_t seed, int count);

// Each property has cases of its own, whatever others are run.
std::uint64_t seed_for(std::string_view property, std::uint64_t seed);

// See SearchTraits::rapid_cases.
search::CaseSource rapid_games(const search::Property& property, std::uint64_t seed,
                               std::int64_t count);

}  // namespace snakecheck
