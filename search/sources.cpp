#include "search/sources.h"

#include <algorithm>
#include <memory>

#include "search/effort.h"

namespace snakecheck::search {
namespace {

constexpr std::int64_t kUnitSize = 32;

// Among this many, the first cases of a source are of nearly every kind.
constexpr std::int64_t kSurveyed = 300;

Input case_number(const CaseSource& source, std::int64_t index) {
  return source.at(index / source.unit_size, index % source.unit_size);
}

}  // namespace

std::int64_t CaseSource::cases_before(std::int64_t unit) const {
  if (unit_size != 0) return unit * unit_size;
  std::int64_t count = 0;
  for (std::int64_t earlier = 0; earlier < unit; ++earlier) {
    visit(earlier, [&](const Input&) { return ++count > 0; });
  }
  return count;
}

Input CaseSource::at(std::int64_t unit, std::int64_t offset) const {
  if (case_at) return case_at(unit * unit_size + offset);
  Input found;
  visit(unit, [&](const Input& input) {
    found = input;
    return offset-- > 0;
  });
  return found;
}

std::vector<Input> CaseSource::first(std::int64_t count) const {
  std::vector<Input> cases;
  for (std::int64_t unit = 0; unit < units && std::ssize(cases) < count; ++unit) {
    visit(unit, [&](const Input& input) {
      cases.push_back(input);
      return std::ssize(cases) < count;
    });
  }
  return cases;
}

CaseSource indexed(std::int64_t count, std::function<Input(std::int64_t)> case_at) {
  // A few cases must still keep every core busy.
  const std::int64_t size = count > 8 * kUnitSize ? kUnitSize : 1;
  const auto visit_unit = [=](std::int64_t unit, const Visitor& visit) {
    const std::int64_t end = std::min(count, (unit + 1) * size);
    for (std::int64_t i = unit * size; i < end && visit(case_at(i));) ++i;
  };
  return {.units = (count + size - 1) / size,
          .visit = visit_unit,
          .size = count,
          .unit_size = size,
          .case_at = case_at};
}

CaseSource listed(std::vector<Input> cases) {
  const auto shared = std::make_shared<const std::vector<Input>>(std::move(cases));
  return indexed(std::ssize(*shared), [shared](std::int64_t i) { return (*shared)[i]; });
}

CaseSource drawn(const Cases& cases, std::uint64_t seed, std::int64_t count) {
  return indexed(count, [&cases, seed](std::int64_t i) { return cases.draw(seed, i); });
}

CaseSource beginning_of(const CaseSource& source, std::int64_t count) {
  if (source.unit_size == 0) return listed(source.first(count));
  return indexed(std::min(count, source.size),
                 [source](std::int64_t i) { return case_number(source, i); });
}

CaseSource rest_of(const CaseSource& source, std::int64_t count) {
  return indexed(
      source.size == kEndless ? kEndless : std::max<std::int64_t>(source.size - count, 0),
      [=](std::int64_t i) { return source.case_at(count + i); });
}

CaseSource sample_of(const Cases& cases, const CaseSource& source, std::int64_t runs, int count) {
  if (runs == 0) return {};
  // With no kinds to look for, no case is made before it is wanted. It may be long, or slow to
  // make.
  if (source.unit_size != 0 && cases.kinds_of(source.at(0, 0)) == 0) {
    const std::int64_t size = std::min<std::int64_t>(count, runs);
    return indexed(size, [=](std::int64_t i) { return case_number(source, i * runs / size); });
  }
  const std::vector<Input> surveyed = source.first(std::min(runs, kSurveyed));
  std::vector<Input> sample;
  std::vector<Input> others;
  std::uint64_t kinds_seen = 0;
  for (const Input& input : surveyed) {
    const std::uint64_t kinds = cases.kinds_of(input);
    ((kinds & ~kinds_seen) != 0 ? sample : others).push_back(input);
    kinds_seen |= kinds;
  }
  // A quarter comes from evenly spaced units of the rest.
  const std::int64_t units =
      source.unit_size == 0 ? source.units : std::min(source.units, runs / source.unit_size);
  const std::int64_t spread = runs > std::ssize(surveyed) && units > 0 ? count / 4 : 0;
  for (std::int64_t i = 1; i <= spread; ++i) {
    const Input input = source.at(std::max<std::int64_t>(units * i / spread - 1, 0), 0);
    if (input.is_set()) sample.push_back(input);
  }
  for (const Input& input : others) {
    if (std::ssize(sample) < count) sample.push_back(input);
  }
  return listed(std::move(sample));
}

}  // namespace snakecheck::search
