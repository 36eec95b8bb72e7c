#include "search/work.h"

namespace snakecheck::search {

std::int64_t steps_of(const Trace& trace) {
  std::int64_t steps = 0;
  for (const Probe& probe : trace.probes) steps += probe.hits;
  return steps;
}

std::map<int, std::int64_t> steps_by_line(const Trace& trace, const Sites& sites) {
  std::map<int, std::int64_t> steps;
  for (const Probe& probe : trace.probes) {
    // A site may stand for a stretch of lines, and counts for the first.
    if (const auto site = sites.lower_bound(probe.site); site != sites.end())
      steps[site->second] += probe.hits;
  }
  return steps;
}

RunResult measured_run(Runner& runner, std::string_view input) {
  const Build build = runner.offers(Build::traced) ? Build::traced : Build::plain;
  return runner.run({input}, {build, Start::warm, TimeLimit::shortened});
}

}  // namespace snakecheck::search
