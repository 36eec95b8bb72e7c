#include "search/growth.h"

#include <algorithm>
#include <cmath>
#include <future>

#include "os/clock.h"
#include "runner/trouble.h"
#include "search/claims.h"
#include "search/puzzle.h"
#include "search/work.h"

namespace snakecheck::search {
namespace {

constexpr double kLadderSeconds = 2;
constexpr double kBisectionSeconds = 6;

// How far the slopes between rungs may differ, and how far one is rounded to a whole number.
constexpr double kSlack = 0.3;

// The first named value that grows with the scale.
class MainSize {
 public:
  MainSize(const Cases& cases, const Input& large) : cases_(cases) {
    const Input half = cases.at_scale(large, cases.scale_of(large) / 2);
    if (!half.is_set()) return;
    for (const Reach& one : cases.reach_of(large)) {
      name_ = one.name;
      if (one.most >= 2 * std::max<std::int64_t>(in(half), 1)) return;
    }
    name_.clear();
  }

  // Empty if there is none.
  const std::string& name() const { return name_; }

  std::int64_t in(const Input& input) const {
    const std::vector<Reach> reach = cases_.reach_of(input);
    const auto found = std::ranges::find(reach, name_, &Reach::name);
    return found == reach.end() ? 0 : found->most;
  }

 private:
  const Cases& cases_;
  std::string name_;
};

// Visits cases of one shape, each about half as large again as the last, while `visit` wants more.
void climb_ladder(const Cases& cases, const Input& top, const MainSize& size,
                  const std::function<bool(const Input&, double size)>& visit) {
  const int full = cases.scale_of(top);
  const int step = std::max(1, static_cast<int>(full * std::log(1.6) / std::log(size.in(top) + 1)));
  const os::Stopwatch watch;
  std::int64_t last = 0;
  for (int scale = step; scale < full && watch.seconds() < kLadderSeconds; scale += step) {
    const Input input = cases.at_scale(top, scale);
    if (!input.is_set() || size.in(input) <= last) continue;
    last = size.in(input);
    if (!visit(input, static_cast<double>(last))) return;
  }
}

// Processor time, less what the program takes to start.
std::vector<Rung> time_ladder(SystemUnderTest& subject, const Input& top, const MainSize& size) {
  constexpr double kEnoughSeconds = 0.3;
  std::vector<Rung> rungs;
  double start = HUGE_VAL;
  int to_skip = 0;
  climb_ladder(*subject.puzzle().cases, top, size, [&](const Input& input, double at) {
    if (to_skip-- > 0) return true;
    const RunResult run = subject.runner().run(
        {input.text()}, {.start = Start::fresh, .time_limit = TimeLimit::shortened});
    if (run.trouble != Verdict::pass) return false;
    start = std::min(start, run.usage.processor_seconds);
    const double seconds = run.usage.processor_seconds - start;
    const bool is_measurable = seconds > std::max(0.008, start / 2);
    if (is_measurable) rungs.push_back({at, seconds});
    // A runtime that is slow to start would spend all the time on the lowest rungs.
    to_skip = !is_measurable && start > 0.03 ? 1 : 0;
    return seconds < kEnoughSeconds || rungs.size() < 3;
  });
  return rungs;
}

struct WorkLadder {
  std::vector<Rung> rungs;
  Trace last_trace;
};

WorkLadder work_ladder(SystemUnderTest& subject, const Input& top, const MainSize& size) {
  constexpr double kEnoughSteps = 2e6;
  WorkLadder ladder;
  if (!subject.runner().offers(Build::traced)) return ladder;
  climb_ladder(*subject.puzzle().cases, top, size, [&](const Input& input, double at) {
    RunResult run = measured_run(subject.runner(), input.text());
    if (run.trouble != Verdict::pass || run.trace.probes.empty()) return false;
    ladder.rungs.push_back({at, static_cast<double>(steps_of(run.trace))});
    ladder.last_trace = std::move(run.trace);
    return ladder.rungs.back().cost < kEnoughSteps || ladder.rungs.size() < 3;
  });
  return ladder;
}

// The line that takes most of the steps, with its neighbours in the same loop. It is 0 if there is
// none.
int busiest_line(const Trace& trace, const Sites& sites) {
  constexpr int kNear = 6;
  const std::map<int, std::int64_t> steps = steps_by_line(trace, sites);
  const int line =
      std::ranges::max_element(steps, {}, [](const auto& one) { return one.second; })->first;
  std::int64_t nearby = 0;
  for (const auto& [other, count] : steps) nearby += std::abs(other - line) <= kNear ? count : 0;
  return 5 * nearby >= 4 * steps_of(trace) ? line : 0;
}

}  // namespace

std::optional<double> exponent_of(const std::vector<Rung>& rungs) {
  if (rungs.size() < 3) return std::nullopt;
  const auto slope = [&](std::size_t from_back, std::size_t to_back) {
    const Rung& from = rungs[rungs.size() - from_back];
    const Rung& to = rungs[rungs.size() - to_back];
    return std::log(to.cost / from.cost) / std::log(to.size / from.size);
  };
  const double whole = slope(3, 1);
  if (whole < 1 - kSlack || std::abs(slope(2, 1) - whole) > kSlack) return std::nullopt;
  return std::abs(whole - std::round(whole)) < kSlack / 2 ? std::round(whole)
                                                          : std::round(10 * whole) / 10;
}

std::optional<Growth> growth_of(SystemUnderTest& subject, const Input& too_slow) {
  const MainSize size(*subject.puzzle().cases, too_slow);
  if (size.name().empty()) return std::nullopt;
  std::future<WorkLadder> counted =
      std::async(std::launch::async, [&] { return work_ladder(subject, too_slow, size); });
  const std::vector<Rung> times = time_ladder(subject, too_slow, size);
  const WorkLadder work = counted.get();
  if (times.empty()) return std::nullopt;

  // Probes do not see what a library call does, such as the search of a list. Then only the time
  // shows it.
  const std::optional<double> of_work = exponent_of(work.rungs);
  const std::optional<double> of_time = exponent_of(times);
  const bool is_seen_by_probes = of_work && (!of_time || *of_time < *of_work + 2 * kSlack);
  if (!is_seen_by_probes && !of_time) return std::nullopt;
  Growth growth{.exponent = is_seen_by_probes ? *of_work : *of_time,
                .of = size.name(),
                .size = size.in(too_slow),
                .is_of_work = is_seen_by_probes};
  growth.seconds = times.back().cost *
                   std::pow(static_cast<double>(growth.size) / times.back().size, growth.exponent);
  if (is_seen_by_probes) growth.line = busiest_line(work.last_trace, subject.runner().sites());
  const bool accounts_for_it = growth.seconds > 0.7 * subject.runner().limits().processor_seconds;
  return accounts_for_it ? std::optional(growth) : std::nullopt;
}

bool is_out_of_room(const Trial& failure) {
  return failure.verdict == Verdict::memory_limit ||
         (failure.verdict == Verdict::crash && is_too_deep(failure.detail));
}

std::optional<Threshold> lower_to_threshold(SystemUnderTest& subject, Found& found) {
  const Cases& cases = *subject.puzzle().cases;
  const Input large = found.failure.value();
  const MainSize size(cases, large);
  found.shrunk_from = cases.size_of(large);
  Threshold threshold{size.name()};
  const os::Stopwatch watch;
  for (int passing = 0, failing = cases.scale_of(large);
       failing - passing > 1 && watch.seconds() < kBisectionSeconds;) {
    // A smaller case is the quicker to run.
    const int scale = passing + std::max(1, (failing - passing) * 2 / 5);
    const Input input = cases.at_scale(large, scale);
    const Trial trial = input.is_set()
                            ? subject.judge(agrees_with_oracle, input, {.start = Start::fresh})
                            : Trial{.skipped = Skip::invalid};
    const bool fails_alike =
        is_out_of_room(trial) && trial.is_unconfirmed() == found.trial.is_unconfirmed();
    (fails_alike ? failing : passing) = scale;
    if (fails_alike) std::tie(found.failure, found.trial) = std::pair(input, trial);
    if (!trial.failed() && trial.skipped != Skip::invalid) threshold.passes = size.in(input);
  }
  threshold.fails = size.in(found.failure.value());
  return size.name().empty() ? std::nullopt : std::optional(threshold);
}

}  // namespace snakecheck::search
