// Swarm cases a second for each solution that is named, on one worker, in each way of starting a
// run, and as a multiple of fresh processes. Pin it to one core with taskset.
#include <cstdio>

#include <fmt/format.h>

#include "generators/profiles.h"
#include "os/clock.h"
#include "subjects/runner.h"
#include "subjects/solution.h"

namespace snakecheck {
namespace {

// The cases are drawn as they are in a search, within the time.
double cases_a_second(Runner& runner, Mode mode, double seconds) {
  const os::Stopwatch watch;
  std::int64_t count = 0;
  while (watch.seconds() < seconds) {
    std::vector<Case> batch(mode.start == Start::fresh ? 4 : 32);
    for (Case& game : batch) game = swarm().draw(1, count++);
    if (runner.run(batch, mode).back().trouble != Verdict::pass) {
      throw std::runtime_error(runner.name() + " has trouble");
    }
  }
  return static_cast<double>(count) / watch.seconds();
}

void measure(const os::Path& file) {
  const std::shared_ptr<Runner> runner = open_solution(read_source(file), {});
  for (const Build build : {Build::plain, Build::sanitized}) {
    if (!runner->offers(build)) continue;
    const double fresh = cases_a_second(*runner, {build, Start::fresh}, 1);
    fmt::print("{:<26}{:>8.0f}", file.filename().string() + (build == Build::plain ? "" : ", ASan"),
               fresh);
    for (const Start start : {Start::warm, Start::in_place}) {
      if (runner->quickest(build) > start) continue;
      // A compiler at run time needs a while.
      cases_a_second(*runner, {build, start}, start == Start::warm || fresh > 200 ? 0.3 : 5);
      const double rate = cases_a_second(*runner, {build, start}, 1.5);
      fmt::print("{:>10.0f}{:>7.1f}x", rate, rate / fresh);
    }
    fmt::print("\n");
  }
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
