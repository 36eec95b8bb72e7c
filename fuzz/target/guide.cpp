#include "fuzz/target/guide.h"

#include <cstdlib>

namespace snakecheck::fuzz {
namespace {

constexpr std::size_t kMomentsOfASite = 12;

}  // namespace

void Guide::learn(const search::Input& input, const Trace& trace) {
  ++cases_;
  for (const Probe& probe : trace.probes) {
    Site& site = sites_[probe.site];
    const std::int64_t distance = std::abs(std::int64_t{probe.left} - probe.right);
    if (distance > site.nearest) continue;
    // The site gets its tries back only if the distance has halved. Otherwise a counter that moves
    // towards a far limit, one step at a time, would win every draw.
    if (distance < site.nearest)
      site = {distance, 0, 2 * distance < site.nearest ? 0 : site.tries, {}};
    if (site.moments.size() < kMomentsOfASite) site.moments.emplace_back();
    const std::size_t place = site.cases++ % kMomentsOfASite;
    site.moments[place] = {input, probe};
  }
}

// A site's weight falls with the share of cases that reach it anyway, and with the tries spent.
std::optional<search::Input> Guide::follow(bool met, Random& random) {
  Site* chosen = nullptr;
  double total = 0;
  for (auto& entry : sites_) {
    Site& site = entry.second;
    if ((site.nearest == 0) != met) continue;
    const double share = static_cast<double>(site.cases) / static_cast<double>(cases_);
    const bool is_timed = site.moments.back().probe.second > 0;
    const double weight =
        (is_timed || !met ? 1 : 0.1) / (met ? 0.03 + share * share * 10 : 1) / (50.0 + site.tries);
    total += weight;
    if (random.below(1 << 30) < (1 << 30) * weight / total) chosen = &site;
  }
  if (chosen == nullptr) return std::nullopt;
  ++chosen->tries;
  // Of two, the earlier is the quicker to play.
  const Moment& one = chosen->moments[random.below(chosen->moments.size())];
  const Moment& other = chosen->moments[random.below(chosen->moments.size())];
  const Moment& moment = one.probe.second < other.probe.second ? one : other;
  return inputs_.steer(moment.input, moment.probe, random);
}

}  // namespace snakecheck::fuzz
