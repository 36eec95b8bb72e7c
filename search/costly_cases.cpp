#include "search/costly_cases.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_set>

#include "os/clock.h"
#include "os/interrupt.h"
#include "os/parallel.h"
#include "search/work.h"

namespace snakecheck::search {
namespace {

// Shapes are compared at the first scale at which a case is this long, or takes this many steps.
constexpr std::size_t kEnoughBytes = 12'000;
constexpr std::int64_t kEnoughSteps = 60'000;

// A change in memory of less than this is noise.
constexpr std::int64_t kMemoryStep = std::int64_t{256} << 10;

struct Peak {
  Input input{};
  std::int64_t cost = -1;
};

// By work, and by memory.
using Peaks = std::array<Peak, 2>;

std::array<std::int64_t, 2> costs_of(Runner& runner, const Input& input) {
  const RunResult run = measured_run(runner, input.text());
  if (run.trouble != Verdict::pass) return {INT64_MAX, -1};
  // Without probes there is only the clock.
  const std::int64_t work = run.trace.probes.empty()
                                ? std::llround(1e6 * run.usage.processor_seconds)
                                : steps_of(run.trace);
  return {work, run.usage.peak_bytes / kMemoryStep};
}

// It is 0 if the cases cannot be scaled.
int scale_to_climb_at(Runner& runner, const Cases& cases, std::uint64_t seed) {
  if (cases.large_count() == 0) return 0;
  int scale = 30;
  for (; scale < kFullScale; scale += 10) {
    const Input input = cases.draw_large(seed, 0, scale);
    if (!input.is_set()) return 0;
    if (input.text().size() >= kEnoughBytes || costs_of(runner, input).front() >= kEnoughSteps)
      break;
  }
  return scale;
}

class Climber {
 public:
  Climber(Runner& runner, const Cases& cases, int scale, Random random)
      : runner_(runner), cases_(cases), scale_(scale), random_(random) {}

  const Peaks& peaks() const { return peaks_; }

  // A run that has failed is as costly as can be.
  bool is_at_top() const { return peaks_.front().cost == INT64_MAX; }

  void step() {
    constexpr int kFirstDraws = 12;
    const Peak& parent = peaks_.at(random_.chance(75) ? 0 : 1);
    const bool draws_anew = steps_ < kFirstDraws || random_.chance(20) || !parent.input.is_set();
    const Input input = draws_anew ? drawn() : cases_.reshaped(parent.input, random_);
    ++steps_;
    if (!input.is_set() || !seen_.insert(input.hash()).second) return;
    const std::array costs = costs_of(runner_, input);
    for (std::size_t i = 0; i < costs.size(); ++i) {
      if (costs.at(i) > peaks_.at(i).cost) peaks_.at(i) = {input, costs.at(i)};
    }
  }

 private:
  Input drawn() {
    return scale_ == 0 ? cases_.invent(random_) : cases_.draw_large(random_.next(), steps_, scale_);
  }

  Runner& runner_;
  const Cases& cases_;
  int scale_;
  Random random_;
  std::int64_t steps_ = 0;
  std::unordered_set<std::size_t> seen_;
  Peaks peaks_;
};

}  // namespace

std::vector<Input> costly_cases(Runner& runner, const Cases& cases, const Climb& climb,
                                const Workers& workers) {
  const int scale = scale_to_climb_at(runner, cases, climb.seed);
  const os::Stopwatch watch;
  std::vector<Peaks> of_each(workers.jobs);
  os::in_parallel(workers.jobs, workers.jobs, [&](std::int64_t job) {
    Climber climber(runner, cases, scale, Random(climb.seed, job));
    for (std::int64_t run = 0;
         run < climb.runs && watch.seconds() < climb.seconds && !climber.is_at_top(); ++run) {
      os::throw_if_interrupted();
      climber.step();
    }
    of_each[job] = climber.peaks();
    return true;
  });
  std::vector<Input> costliest;
  for (const std::size_t measure : {0, 1}) {
    const Input& best = std::ranges::max_element(
                            of_each, {}, [&](const Peaks& one) { return one.at(measure).cost; })
                            ->at(measure)
                            .input;
    const Input large = scale == 0 || !best.is_set() ? best : cases.at_scale(best, kFullScale);
    if (large.is_set()) costliest.push_back(large);
  }
  return costliest;
}

}  // namespace snakecheck::search
