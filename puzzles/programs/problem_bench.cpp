// Cases a second of `check` on a problem's folder, beside the usual loop that starts a generator,
// an oracle and a solution for each case. Both take the generator's own cases. Pin it to one core
// with taskset. Usage: problem_bench FOLDER SOLUTION
#include <fmt/format.h>

#include "os/clock.h"
#include "os/execution.h"
#include "puzzles/programs/puzzle.h"

namespace snakecheck::programs {
namespace {

// The two take turns, so that a change in the machine's speed falls on both.
constexpr int kRounds = 10;
constexpr double kTurnSeconds = 0.5;

struct Tally {
  std::int64_t cases = 0;
  double seconds = 0;

  double rate() const { return static_cast<double>(cases) / seconds; }
};

void take_turn(Tally& tally, const std::function<bool(std::int64_t)>& passes) {
  const os::Stopwatch watch;
  while (watch.seconds() < kTurnSeconds) {
    if (!passes(++tally.cases)) throw std::runtime_error("the solution is wrong");
  }
  tally.seconds += watch.seconds();
}

std::string output_of(const os::Arguments& arguments, const std::string& input = "") {
  const os::Execution run =
      os::execute({.arguments = arguments, .author = os::Author::us}, input, {.seconds = 60});
  if (!run.succeeded()) throw std::runtime_error(arguments.back() + ": " + run.errors);
  return run.output;
}

// As people build and start it: linked with the shared libraries, and with nothing of ours in it.
os::Arguments usual_command(const os::Path& source, const os::Path& scratch) {
  if (source.extension() == ".py") return {"python3", source};
  const os::Path program = scratch / source.stem();
  output_of({"g++", "-O2", "-o", program, source});
  return {program};
}

void measure(const os::Path& folder, const os::Path& solution_file) {
  Definition definition = read_problem_folder(folder);
  definition.checkers.clear();
  const os::ScratchFolder scratch;
  const os::Arguments generator =
      usual_command(definition.generators.at(0).source.path, scratch.path());
  const os::Arguments oracle = usual_command(definition.references.at(0).path, scratch.path());
  const os::Arguments solution = usual_command(solution_file, scratch.path());
  const auto by_loop = [&](std::int64_t seed) {
    os::Arguments seeded = generator;
    seeded.push_back(std::to_string(seed));
    const std::string input = output_of(seeded);
    return output_of(oracle, input) == output_of(solution, input);
  };

  const search::SharedPuzzle puzzle = open_puzzle(definition, nullptr);
  const auto& cases = dynamic_cast<const search::GeneratedCases&>(*puzzle->cases);
  const std::shared_ptr<Runner> runner =
      open_file(read_source(solution_file), {.sanitize = false}, search::task_of(*puzzle));
  const auto in_place = [&](std::int64_t seed) {
    return !search::run_trial(*puzzle, *runner, cases.write(0, {.seed = seed}), {}).failed();
  };

  Tally loop;
  Tally ours;
  for (int round = 0; round < kRounds; ++round) {
    take_turn(loop, by_loop);
    take_turn(ours, in_place);
  }
  fmt::print("three fresh processes {:.0f}/s, snakecheck {:.0f}/s: {:.1f}x\n", loop.rate(),
             ours.rate(), ours.rate() / loop.rate());
}

}  // namespace
}  // namespace snakecheck::programs

int main(int count, char** arguments) {
  if (count != 3) {
    fmt::print(stderr, "Usage: problem_bench FOLDER SOLUTION\n");
    return 2;
  }
  snakecheck::programs::measure(arguments[1], arguments[2]);
}
