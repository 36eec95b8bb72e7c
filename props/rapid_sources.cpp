#include "props/rapid_sources.h"

#include <mutex>

#include "props/checking.h"
#include "search/choices/distributions.h"

namespace snakecheck {
namespace {

constexpr std::int64_t kBatch = 100;  // Cases in one RapidCheck run, over which its size grows.

// The first draws, where sizes mostly are, grow with RapidCheck's size. It chooses the distribution
// of the others.
std::vector<Steering> draw_steerings(std::uint64_t seed, int count) {
  constexpr int kMostGiven = 6;
  std::vector<Steering> steerings;
  const auto any_below = [](int end) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, end));
  };
  const std::string failure = failure_of(seed, count, false, [&] {
    Steering& steering = steerings.emplace_back(Steering{.seed = any_below(2'000'000'000)});
    Random random(steering.seed);
    steering.distribution = search::distribution_for(*rc::gen::inRange(0, 4000), random);
    for (int given = any_below(kMostGiven); given > 0; --given) {
      steering.given.push_back(*rc::gen::inRange(0, 24));
    }
    return true;
  });
  if (!failure.empty()) throw std::runtime_error("RapidCheck: " + failure);
  return steerings;
}

}  // namespace

search::CaseSource in_batches(std::uint64_t seed, std::int64_t count,
                              std::function<search::CaseSource(std::uint64_t, int)> draw) {
  const auto visit_unit = [=, draw = std::move(draw)](std::int64_t unit,
                                                      const search::Visitor& visit) {
    static std::mutex mutex;
    std::unique_lock lock(mutex);
    const search::CaseSource batch =
        draw(Random(seed, unit).next(), static_cast<int>(std::min(kBatch, count - unit * kBatch)));
    lock.unlock();
    for (std::int64_t i = 0; i < batch.size && visit(batch.case_at(i));) ++i;
  };
  return {.units = (count + kBatch - 1) / kBatch,
          .visit = visit_unit,
          .size = count,
          .unit_size = kBatch};
}

search::CaseSource rapid_inputs(const search::GeneratedCases& cases, std::uint64_t seed,
                                std::int64_t count) {
  return in_batches(seed, count, [&cases](std::uint64_t own_seed, int size) {
    return search::indexed(size, [&cases, steerings = draw_steerings(own_seed, size)](
                                     std::int64_t i) { return cases.write(i, steerings[i]); });
  });
}

}  // namespace snakecheck
