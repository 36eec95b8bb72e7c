#include "search/sources.h"

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "core/simulator.h"
#include "generators/landmarks.h"
#include "generators/profiles.h"
#include "generators/suite.h"

namespace snakecheck {
namespace {

constexpr std::int64_t kUnitSize = 32;
constexpr int kLargestInOpening = 5;

const std::vector<Case>& opening() {
  static const std::vector<Case> cases = [] {
    std::vector<Case> all;
    for (const NamedCase& named : suite()) all.push_back(named.game);
    for (const Shape shape : shapes_up_to(kLargestInOpening)) {
      enumerate_lean(shape, [&](const Case& game) {
        all.push_back(game);
        return true;
      });
    }
    return all;
  }();
  return cases;
}

std::vector<Case> first_of(const CaseSource& source, std::int64_t count) {
  std::vector<Case> cases;
  for (std::int64_t unit = 0; unit < source.units && std::ssize(cases) < count; ++unit) {
    source.visit(unit, [&](const Case& game) {
      cases.push_back(game);
      return std::ssize(cases) < count;
    });
  }
  return cases;
}

}  // namespace

std::int64_t CaseSource::cases_before(std::int64_t unit) const {
  std::int64_t count = unit * unit_size;
  for (std::int64_t earlier = 0; earlier < unit && unit_size == 0; ++earlier) {
    visit(earlier, [&](const Case&) { return ++count > 0; });
  }
  return count;
}

CaseSource indexed(std::int64_t count, std::function<Case(std::int64_t)> case_at) {
  // A few cases must still keep every core busy.
  const std::int64_t size = count > 8 * kUnitSize ? kUnitSize : 1;
  return {(count + size - 1) / size,
          [=, case_at = std::move(case_at)](std::int64_t unit, const Visitor& visit) {
            const std::int64_t end = std::min(count, (unit + 1) * size);
            for (std::int64_t i = unit * size; i < end && visit(case_at(i));) ++i;
          },
          count, size};
}

CaseSource listed(std::vector<Case> cases) {
  const auto shared = std::make_shared<const std::vector<Case>>(std::move(cases));
  return indexed(std::ssize(*shared), [shared](std::int64_t i) { return (*shared)[i]; });
}

CaseSource enumerated(int size, Part shard) {
  constexpr int kSlices = 16;  // Of each shape.
  const std::vector<Shape> shapes = shapes_up_to(size);
  return {std::ssize(shapes) * kSlices, [=](std::int64_t unit, const Visitor& visit) {
            const Shape shape = shapes[unit / kSlices];
            // Shapes with few apples have few parts that hold anything, so the shards take turns.
            const int own = (shard.index + shape.board_side + shape.turns) % shard.count;
            const auto slice = static_cast<int>(unit % kSlices);
            enumerate(shape, {slice * shard.count + own, kSlices * shard.count}, visit);
          }};
}

Case search_case(std::uint64_t seed, std::int64_t index) {
  return index < opening_size() ? opening()[index] : swarm().draw(seed, index);
}

std::int64_t opening_size() { return std::ssize(opening()); }

std::vector<Case> sample_of(const CaseSource& source, std::int64_t runs, int count) {
  constexpr int kShortAnswers = 5;  // Each is a kind of its own.
  const std::vector<Case> first = first_of(source, std::min<std::int64_t>(runs, 300));
  std::vector<Case> sample;
  std::vector<Case> others;
  LandmarkSet reached = 0;
  std::set<int> answers;
  for (const Case& game : first) {
    const Outcome outcome = simulate(game);
    const LandmarkSet own = landmarks_of(traits_of(game, outcome));
    const bool new_answer = answers.insert(std::min(outcome.end_time, kShortAnswers)).second;
    (new_answer || (own & ~reached) != 0 ? sample : others).push_back(game);
    reached |= own;
  }
  const std::int64_t units =
      source.unit_size == 0 ? source.units : std::min(source.units, runs / source.unit_size);
  const std::int64_t spread = runs > std::ssize(first) ? count / 4 : 0;
  for (std::int64_t i = 1; i <= spread && units > 0; ++i) {
    source.visit(units * i / spread - (units * i >= spread ? 1 : 0), [&](const Case& game) {
      sample.push_back(game);
      return false;
    });
  }
  for (const Case& game : others) {
    if (std::ssize(sample) < count) sample.push_back(game);
  }
  return sample;
}

}  // namespace snakecheck
