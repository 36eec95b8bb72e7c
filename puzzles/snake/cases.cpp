#include "puzzles/snake/cases.h"

#include "generators/profiles.h"
#include "generators/suite.h"
#include "puzzles/snake/input.h"
#include "search/check.h"

namespace snakecheck::snake {
namespace {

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

}  // namespace

Case case_number(std::uint64_t seed, std::int64_t index) {
  return index < std::ssize(opening()) ? opening()[index] : swarm().draw(seed, index);
}

search::CaseSource enumerated(int size, Part shard) {
  constexpr int kSlices = 16;  // Of each shape.
  const std::vector<Shape> shapes = shapes_up_to(size);
  const auto visit_unit = [=](std::int64_t unit, const search::Visitor& visit) {
    const Shape shape = shapes[unit / kSlices];
    // Shapes with few apples have few parts that hold anything, so the shards take turns.
    const int own = (shard.index + shape.board_side + shape.turns) % shard.count;
    const auto slice = static_cast<int>(unit % kSlices);
    enumerate(shape, {slice * shard.count + own, kSlices * shard.count},
              [&](const Case& game) { return visit(input_of(game)); });
  };
  return {.units = std::ssize(shapes) * kSlices, .visit = visit_unit};
}

search::Result exhaust(search::SystemUnderTest& subject, int size, Part shard,
                       const search::Options& options) {
  const search::CaseSource cases = enumerated(size, shard);
  return search::check_answers(subject, {cases, cases}, options);
}

}  // namespace snakecheck::snake
