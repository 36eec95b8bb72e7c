// Where cases come from. Searches differ in nothing else.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "search/cases.h"

namespace snakecheck::search {

// Returns false to stop.
using Visitor = std::function<bool(const Input&)>;

// A fixed sequence of cases, cut into numbered units that workers can visit in any order.
struct CaseSource {
  std::int64_t units = 0;
  std::function<void(std::int64_t unit, const Visitor&)> visit{};
  std::int64_t size = 0;                         // How many cases in all; 0 where that is unknown.
  std::int64_t unit_size = 0;                    // Of every unit but the last; 0 where they differ.
  std::function<Input(std::int64_t)> case_at{};  // If a case can be had without those before it.

  std::int64_t cases_before(std::int64_t unit) const;

  // The case that has `offset` others before it in its unit.
  Input at(std::int64_t unit, std::int64_t offset) const;

  // At most `count` cases.
  std::vector<Input> first(std::int64_t count) const;
};

CaseSource indexed(std::int64_t count, std::function<Input(std::int64_t)> case_at);
CaseSource listed(std::vector<Input> cases);

// The first `count` cases that a puzzle draws for a seed.
CaseSource drawn(const Cases& cases, std::uint64_t seed, std::int64_t count);

// At most `count` cases from the start.
CaseSource beginning_of(const CaseSource& source, std::int64_t count);

// Those after them. The source has a `case_at`.
CaseSource rest_of(const CaseSource& source, std::int64_t count);

// About `count` of the first `runs` cases: one of each kind, and others from all over.
CaseSource sample_of(const Cases& cases, const CaseSource& source, std::int64_t runs, int count);

}  // namespace snakecheck::search
