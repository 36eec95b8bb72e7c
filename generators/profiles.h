// Named ways to draw a case.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "common/random.h"
#include "core/case.h"
#include "generators/habits.h"

namespace snakecheck {

struct Profile {
  std::string_view name;
  std::string_view summary;
  Habits (*habits)(Random&);        // Null for a profile that takes no walk.
  Case (*make)(Random&) = nullptr;  // If set, it draws the cases instead.

  Case draw(Random& random) const;

  // Case number `index` of a seed. It depends on nothing else.
  Case draw(std::uint64_t seed, std::uint64_t index) const;
};

std::span<const Profile> profiles();

// Null if there is none of that name.
const Profile* find_profile(std::string_view name);

// The mix of all profiles but `uniform`, which every search uses by default.
const Profile& swarm();

}  // namespace snakecheck
