#include "runner/trace.h"

#include <climits>
#include <cstring>
#include <sstream>

namespace snakecheck {

Sites read_sites(const std::string& text) {
  Sites sites;
  std::istringstream rows(text);
  for (std::string row; std::getline(rows, row);) {
    std::uint32_t site = 0;
    if (int line = 0; std::istringstream(row) >> site >> line) sites.emplace(site, line);
  }
  return sites;
}

std::vector<Branch> read_branches(const std::string& text) {
  std::vector<Branch> branches;
  std::istringstream rows(text);
  for (std::string row; std::getline(rows, row);) {
    std::string word;
    Branch branch{};
    if (std::istringstream(row) >> word >> branch.line >> branch.before >> branch.first_way)
      branches.push_back(branch);
  }
  return branches;
}

Trace read_trace(std::string_view bytes, const Sites& sites) {
  Trace trace;
  for (Probe probe{}; bytes.size() >= sizeof probe; bytes.remove_prefix(sizeof probe)) {
    std::memcpy(&probe, bytes.data(), sizeof probe);
    if (sites.contains(probe.site)) trace.probes.push_back(probe);
  }
  return trace;
}

std::uint32_t clock_after(const Trace& trace, int answer, const Sites& sites, std::uint32_t clock) {
  // In a shorter game a loop over the rows, the apples or the turns could pass for the clock.
  constexpr int kShortest = 110;
  if (answer < kShortest) return clock;
  std::pair best{INT_MAX, INT_MAX};
  std::uint32_t chosen = clock;
  for (const Probe& probe : trace.probes) {
    const std::int64_t lag = std::int64_t{answer} - probe.hits;
    if (lag != 0 && lag != 1) continue;
    // The top of the main loop, which the last second passes too.
    const std::pair<int, int> rank{lag, sites.find(probe.site)->second};
    if (rank < best) chosen = probe.site;
    best = std::min(best, rank);
  }
  return chosen;
}

}  // namespace snakecheck
