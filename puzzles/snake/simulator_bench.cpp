// The simulator beside three simpler programs. Each game's time includes its set-up from a plain
// Case. The last table gives speeds as ratios to the byte grid's, all from this one run.
#include <algorithm>
#include <array>
#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "core/simulator.h"
#include "generators/profiles.h"
#include "generators/repair.h"
#include "generators/route.h"
#include "oracle/oracle.h"
#include "puzzles/snake/baselines.h"

namespace snakecheck {
namespace {

// A processor's branch predictor learns a few thousand short games by heart.
constexpr int kCases = 16'000;

struct Range {
  int least;
  int most;
};

struct Workload {
  const char* name;
  Range side;
  Range apples;
  Range turns;
  Range run;
};

constexpr std::array<Workload, 4> kWorkloads{
    {{"tiny", {2, 6}, {0, 5}, {1, 10}, {1, 99}},
     {"mid", {10, 40}, {0, 30}, {10, 60}, {1, 99}},
     {"long", {100, 100}, {100, 100}, {100, 100}, {45, 99}},
     {"max", {100, 100}, {20, 20}, {100, 100}, {99, 99}}}};

// A walk that avoids the walls but not the body, with half of the apples on its path.
Case draw(const Workload& workload, Random& random) {
  const auto within = [&](Range range) { return random.between(range.least, range.most); };
  Case game{within(workload.side), {}, {}};
  const int n = game.board_side;
  Cell head = kStart;
  Direction direction;
  for (int left = within(workload.turns), now = 0; left > 0; --left) {
    const int cells = random.between(workload.run.least, cells_to_wall(head, direction, n));
    head = moved(head, direction, cells);
    Side side = random.pick({Side::left, Side::right});
    if (cells_to_wall(head, direction.turned(side), n) < workload.run.least) side = opposite(side);
    direction = direction.turned(side);
    game.turns.push_back({now += cells, side});
  }
  const Route route(game);
  const int apples = std::min(within(workload.apples), n * n - 1);
  while (apple_count(game) < apples) {
    const bool on_path = random.chance(50);
    game.apples.push_back(on_path ? route.at(random.below(route.wall_time()))
                                  : Cell{random.between(1, n), random.between(1, n)});
    game = repaired(game);
  }
  return game;
}

struct Solver {
  const char* name;
  int (*solve)(const Case&);
};

constexpr std::array<Solver, 4> kSolvers{
    {{"bitset", [](const Case& game) { return simulate(game).end_time; }},
     {"byte_grid", solve_with_byte_grid},
     {"deque", solve_with_deque},
     {"oracle", [](const Case& game) { return oracle::play(game).end_time; }}}};

void add_benchmarks(const std::string& workload, const std::function<Case(Random&)>& draw_case) {
  Random random(1);
  const auto cases = std::make_shared<std::vector<Case>>();
  double seconds = 0;
  for (int i = 0; i < kCases; ++i)
    seconds += simulate(cases->emplace_back(draw_case(random))).end_time;
  for (const Solver& solver : kSolvers) {
    benchmark::RegisterBenchmark((workload + "/" + solver.name).c_str(),
                                 [=](benchmark::State& state) {
                                   for ([[maybe_unused]] const auto round : state) {
                                     std::int64_t total = 0;
                                     for (const Case& game : *cases) total += solver.solve(game);
                                     if (static_cast<double>(total) != seconds)
                                       throw std::logic_error("the answers differ");
                                   }
                                   state.counters["game_seconds"] = seconds / kCases;
                                 });
  }
}

// Remembers each benchmark's best time, which is the one that other work disturbed least.
class RatioReporter : public benchmark::ConsoleReporter {
 public:
  RatioReporter() : ConsoleReporter(OO_Tabular) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const double time = run.GetAdjustedCPUTime() / kCases;
      double& best = best_.try_emplace(run.run_name.function_name, time).first->second;
      best = std::min(best, time);
    }
  }

  void Finalize() override {
    fmt::print("\n{:<18}{:>12}{:>24}\n", "", "ns a game", "speed, byte grid = 1");
    for (const auto& [name, time] : best_) {
      const auto baseline = best_.find(name.substr(0, name.find('/')) + "/byte_grid");
      if (baseline == best_.end()) continue;
      fmt::print("{:<18}{:>12.1f}{:>24.3f}\n", name, time, baseline->second / time);
    }
  }

 private:
  std::map<std::string, double> best_;
};

int run_benchmarks(int count, char** words) {
  benchmark::Initialize(&count, words);
  if (benchmark::ReportUnrecognizedArguments(count, words)) return 2;
  for (const Workload& workload : kWorkloads) {
    add_benchmarks(workload.name, [&](Random& random) { return draw(workload, random); });
  }
  // The simulator's worst ground: a long snake folded into short runs.
  add_benchmarks("coiled", [](Random& random) { return find_profile("full-board")->draw(random); });
  RatioReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  return 0;
}

}  // namespace
}  // namespace snakecheck

int main(int count, char** words) {
  try {
    return snakecheck::run_benchmarks(count, words);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 3;
  }
}
