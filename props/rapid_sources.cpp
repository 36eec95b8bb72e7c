#include "props/rapid_sources.h"

#include <mutex>

#include "common/random.h"
#include "props/rapid.h"
#include "props/rapid_steerings.h"
#include "snake/input.h"

namespace snakecheck {
namespace {

constexpr std::int64_t kBatch = 100;  // Cases in one RapidCheck run, over which its size grows.

// RapidCheck has global state, so threads take turns to draw, and try the cases afterwards.
// `draw(seed, size)` gives a batch, and `input_of(item, number)` makes a case of each item.
template <class Draw, class InputOf>
search::CaseSource in_batches(std::uint64_t seed, std::int64_t count, Draw draw, InputOf input_of) {
  const auto visit_unit = [=](std::int64_t unit, const search::Visitor& visit) {
    static std::mutex mutex;
    std::unique_lock lock(mutex);
    const auto batch =
        draw(Random(seed, unit).next(), static_cast<int>(std::min(kBatch, count - unit * kBatch)));
    lock.unlock();
    for (std::size_t i = 0; i < batch.size() && visit(input_of(batch[i], i));) ++i;
  };
  return {.units = (count + kBatch - 1) / kBatch,
          .visit = visit_unit,
          .size = count,
          .unit_size = kBatch};
}

std::vector<search::Input> draw_games(std::uint64_t seed, int count) {
  std::vector<search::Input> cases;
  for_all_cases(seed, count, [&](const Case& game) {
    cases.push_back(snake::input_of(game));
    return true;
  });
  return cases;
}

}  // namespace

search::CaseSource rapid_games(std::uint64_t seed, std::int64_t count) {
  return in_batches(seed, count, draw_games,
                    [](const search::Input& input, std::size_t) { return input; });
}

search::CaseSource rapid_inputs(const problem::GeneratedInputs& inputs, std::uint64_t seed,
                                std::int64_t count) {
  return in_batches(seed, count, draw_steerings,
                    [&inputs](const Steering& steering, std::size_t number) {
                      return inputs.write(number, steering);
                    });
}

}  // namespace snakecheck
