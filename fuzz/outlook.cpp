#include "fuzz/outlook.h"

#include <algorithm>
#include <cmath>

namespace snakecheck::fuzz {
namespace {

std::vector<FuzzRun> dated_runs_of(const Summary& summary) {
  std::vector<FuzzRun> runs;
  for (const auto& entry : summary.stints) {
    if (entry.second.began >= 0) runs.push_back(entry.second);
  }
  std::ranges::stable_sort(runs, {}, &FuzzRun::began);
  return runs;
}

}  // namespace

// With k discoveries and a flat prior, the rate has a gamma distribution of shape k + 1.
double Outlook::chance_in_an_hour() const {
  const double half = seconds / 2;
  return 1 - std::pow(half / (half + 3600), late_discoveries + 1);
}

std::optional<Outlook> outlook_of(const Summary& summary) {
  std::vector<double> discoveries;
  double seconds = 0;
  for (const FuzzRun& run : dated_runs_of(summary.of_present_text())) {
    for (const double second : run.discoveries) discoveries.push_back(seconds + second);
    seconds += run.seconds;
  }
  if (seconds == 0) return std::nullopt;
  const auto late =
      std::ranges::count_if(discoveries, [&](double second) { return second > seconds / 2; });
  return Outlook{seconds, discoveries.empty() ? std::nullopt : std::optional(discoveries.back()),
                 static_cast<int>(late)};
}

std::vector<double> edit_times(const Summary& summary) {
  std::vector<double> times;
  std::string text;
  for (const FuzzRun& run : dated_runs_of(summary)) {
    if (run.text.empty()) continue;
    if (!text.empty() && run.text != text) times.push_back(run.began);
    text = run.text;
  }
  return times;
}

}  // namespace snakecheck::fuzz
