// Where cases come from. Searches differ in nothing else.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "generators/enumerate.h"

namespace snakecheck {

// A fixed sequence of cases, cut into numbered units that workers can visit in any order.
struct CaseSource {
  std::int64_t units = 0;
  std::function<void(std::int64_t unit, const Visitor&)> visit{};
  std::int64_t size = 0;       // How many cases in all; 0 where that is unknown.
  std::int64_t unit_size = 0;  // Of every unit but the last; 0 where they differ.

  std::int64_t cases_before(std::int64_t unit) const;
};

CaseSource indexed(std::int64_t count, std::function<Case(std::int64_t)> case_at);
CaseSource listed(std::vector<Case> cases);

// Every enumerated case up to a size, smallest first. The shards of one count are disjoint, and
// together cover every case.
CaseSource enumerated(int size, Part shard);

// Case number `index` of `check`: the suite, then the smallest cases by enumeration, then swarm
// cases of the seed.
Case search_case(std::uint64_t seed, std::int64_t index);

// How many of those come before the swarm cases.
std::int64_t opening_size();

// About `count` of the first `runs` cases: one of each kind of game, and others from all over.
std::vector<Case> sample_of(const CaseSource& source, std::int64_t runs, int count);

}  // namespace snakecheck
