#include "search/tracing.h"

#include <algorithm>
#include <mutex>

#include "os/clock.h"
#include "os/parallel.h"

namespace snakecheck::search {

std::optional<Coverage> coverage_of(Runner& runner, const CaseSource& cases, double seconds,
                                    const Workers& workers) {
  if (!runner.offers(Build::traced) || cases.units == 0) return std::nullopt;
  Coverage coverage{*runner.source()};
  const Mode mode{.build = Build::traced, .time_limit = TimeLimit::shortened};
  std::mutex mutex;
  std::map<std::uint32_t, std::int64_t> totals;
  const os::Stopwatch watch;
  os::in_parallel(cases.units, workers.jobs, [&](std::int64_t unit) {
    cases.visit(unit, [&](const Input& input) {
      const Trace trace = runner.run({input.text()}, mode).trace;
      const std::scoped_lock lock(mutex);
      coverage.cases += trace.probes.empty() ? 0 : 1;
      for (const Probe& probe : trace.probes) totals[probe.site] += probe.hits;
      return watch.seconds() < seconds;
    });
    return watch.seconds() < seconds;
  });
  for (const auto& [site, line] : runner.sites()) coverage.hits[line].push_back(totals[site]);
  for (const Branch& branch : runner.branches()) {
    const std::int64_t first = totals[branch.first_way];
    coverage.branches.insert(
        {branch.line, {first, std::max<std::int64_t>(totals[branch.before] - first, 0)}});
  }
  return coverage.cases > 0 ? std::optional(coverage) : std::nullopt;
}

}  // namespace snakecheck::search
