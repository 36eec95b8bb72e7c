// Swarm cases a second for each solution that is named, on one worker, in each way of starting a
// run, and as a multiple of fresh processes. Pin it to one core with taskset.
#include <cstdio>
#include <map>

#include <fmt/format.h>

#include "core/text.h"
#include "generators/profiles.h"
#include "os/clock.h"
#include "puzzles/snake/puzzle.h"
#include "runner/runner.h"

namespace snakecheck {
namespace {

// The ways take turns, so that a change in the machine's speed falls on all of them.
constexpr int kRounds = 20;
constexpr double kTurnSeconds = 0.15;

struct Tally {
  std::int64_t cases = 0;
  double seconds = 0;

  double rate() const { return static_cast<double>(cases) / seconds; }
};

// The cases are drawn as they are in a search, within the time.
void run_for(double seconds, Runner& runner, Mode mode, Tally& tally) {
  const os::Stopwatch watch;
  while (watch.seconds() < seconds) {
    if (runner.run({write_case(swarm().draw(1, tally.cases++))}, mode).trouble != Verdict::pass) {
      throw std::runtime_error(runner.name() + " has trouble");
    }
  }
  tally.seconds += watch.seconds();
}

void measure(Runner& runner, Build build, const std::string& name) {
  std::map<Start, Tally, std::greater<>> tallies;
  for (const Start start : {Start::fresh, Start::warm, Start::in_place}) {
    if (start < runner.quickest(build)) continue;
    tallies[start] = {};
    // A compiler at run time needs a while.
    Tally warm_up;
    run_for(start == Start::in_place ? 5 : kTurnSeconds, runner, {build, start}, warm_up);
  }
  for (int round = 0; round < kRounds; ++round) {
    for (auto& [start, tally] : tallies) run_for(kTurnSeconds, runner, {build, start}, tally);
  }
  const double fresh = tallies.extract(Start::fresh).mapped().rate();
  fmt::print("{:<26}{:>8.0f}", name, fresh);
  for (const auto& [start, tally] : tallies) {
    fmt::print("{:>10.0f}{:>7.1f}x", tally.rate(), tally.rate() / fresh);
  }
  fmt::print("\n");
}

void measure(const os::Path& file) {
  const std::shared_ptr<Runner> runner =
      open_file(read_source(file), {}, search::task_of(*snake::screened_puzzle()));
  const std::string name = file.filename();
  measure(*runner, Build::plain, name);
  if (runner->offers(Build::sanitized)) measure(*runner, Build::sanitized, name + ", ASan");
}

}  // namespace
}  // namespace snakecheck

int main(int count, char** words) {
  try {
    fmt::print("{:<26}{:>8}{:>18}{:>18}\n", "cases a second", "fresh", "warm", "in place");
    for (int i = 1; i < count; ++i) snakecheck::measure(words[i]);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 3;
  }
}
