#include "search/coverage.h"

#include <algorithm>
#include <mutex>

#include <fmt/format.h>

#include "os/clock.h"
#include "os/parallel.h"
#include "search/sources.h"
#include "subjects/runner.h"

namespace snakecheck {

std::vector<int> Coverage::lines(Reach reach) const {
  std::vector<int> found;
  for (const auto& [line, counts] : hits) {
    const auto [least, most] = std::ranges::minmax(counts);
    if (reach == (most == 0 ? Reach::none : (least == 0 ? Reach::part : Reach::whole)))
      found.push_back(line);
  }
  return found;
}

std::string Coverage::lcov() const {
  std::string branches;
  std::string rows;
  int all = 0;
  int taken = 0;
  for (const auto& [line, counts] : hits) {
    rows += fmt::format("DA:{},{}\n", line, std::ranges::max(counts));
    for (std::size_t i = 0; i < counts.size() && counts.size() > 1; ++i, ++all) {
      branches += fmt::format("BRDA:{},0,{},{}\n", line, i, counts[i]);
      taken += counts[i] > 0 ? 1 : 0;
    }
  }
  return fmt::format("TN:\nSF:{}\n{}BRF:{}\nBRH:{}\n{}LF:{}\nLH:{}\nend_of_record\n",
                     std::filesystem::absolute(source.path).lexically_normal().string(), branches,
                     all, taken, rows, hits.size(), hits.size() - lines(Reach::none).size());
}

std::optional<Coverage> coverage_of(Runner& runner, const CaseSource& cases, double seconds,
                                    const Workers& workers) {
  if (!runner.offers(Build::traced) || cases.units == 0) return std::nullopt;
  Coverage coverage{*runner.source()};
  std::mutex mutex;
  std::map<std::uint32_t, std::int64_t> totals;
  const os::Stopwatch watch;
  os::in_parallel(cases.units, workers.jobs, [&](std::int64_t unit) {
    cases.visit(unit, [&](const Case& game) {
      const Trace trace = runner.run_one(game, {.build = Build::traced, .hurried = true}).trace;
      const std::scoped_lock lock(mutex);
      coverage.cases += trace.probes.empty() ? 0 : 1;
      for (const Probe& probe : trace.probes) totals[probe.site] += probe.hits;
      return watch.seconds() < seconds;
    });
    return watch.seconds() < seconds;
  });
  for (const auto& [site, line] : runner.sites()) coverage.hits[line].push_back(totals[site]);
  return coverage.cases > 0 ? std::optional(coverage) : std::nullopt;
}

}  // namespace snakecheck
