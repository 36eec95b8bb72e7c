// The limits and kinds of ending that a good set of cases reaches.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "generators/traits.h"

namespace snakecheck {

struct Landmark {
  std::string_view name;  // Campaigns store it, so it never changes.
  bool (*reached)(const Traits&);
};

std::span<const Landmark> landmarks();

// Bit i stands for landmarks()[i].
using LandmarkSet = std::uint64_t;

LandmarkSet landmarks_of(const Traits& traits);
std::vector<std::string_view> landmark_names(LandmarkSet set);

}  // namespace snakecheck
