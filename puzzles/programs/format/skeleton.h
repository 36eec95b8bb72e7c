// The layout of an input, without any bounds: which numbers count which lines and values.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace snakecheck::programs {

using Tokens = std::vector<std::string>;
using Lines = std::vector<Tokens>;  // None is empty.

// `factor` times an earlier field, plus `offset`. With no field, just the offset.
struct Count {
  int field = -1;
  int factor = 1;
  int offset = 0;
};

struct Bone {
  enum class Kind : std::uint8_t {
    row,      // A line of `scalars` fields, and then perhaps a list.
    queries,  // A line whose first token says how many follow.
    group,    // Other bones, `count` times.
  };

  Kind kind = Kind::row;
  int field = 0;  // Its first.
  int scalars = 0;
  bool has_list = false;
  Count count{};
  std::vector<Bone> inner{};
};

using Skeleton = std::vector<Bone>;

// A token, with the values that the fields had before it.
struct Sighting {
  std::string token;
  std::map<int, std::int64_t> sizes;
};

struct Sightings {
  std::map<int, std::vector<Sighting>> by_field;
  // By the field of some queries, and their first token: the tokens of each later place.
  std::map<int, std::map<std::string, std::vector<std::vector<Sighting>>>> by_query;
};

// Whether the input has that layout. If so, its tokens are added.
bool fits(const Skeleton& skeleton, const Lines& input, Sightings& sightings);

// Offers layouts that the input may have, up to some thousands.
void for_each_skeleton(const Lines& input, const std::function<void(const Skeleton&)>& offer);

}  // namespace snakecheck::programs
