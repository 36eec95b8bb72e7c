#include <fmt/format.h>

#include "classroom/solution_files.h"
#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/puzzles.h"
#include "explain/mutants.h"
#include "os/errors.h"
#include "os/sandbox.h"
#include "report/grading.h"
#include "report/terminal.h"
#include "search/failure_store.h"

namespace snakecheck::cli {
namespace {

// Those after --against, or else the puzzle's own, with mutants of its reference.
std::vector<search::WrongSolution> solutions_for(const Arguments& arguments,
                                                 const search::Puzzle& puzzle, std::uint64_t seed) {
  const std::optional<std::string> first = arguments.text("against");
  if (!first) {
    constexpr int kMutants = 20;
    std::vector<search::WrongSolution> own = puzzle.wrong_solutions;
    // Without a source of cases, nothing could show that a mutant is wrong.
    if (!puzzle.reference_source || puzzle.cases->count() != kEndless) return own;
    const auto count = static_cast<int>(arguments.count("mutants", 0, 10'000).value_or(kMutants));
    std::ranges::move(mutants_of(*puzzle.reference_source, count, seed), std::back_inserter(own));
    return own;
  }
  std::vector<std::string> paths = arguments.operands();
  paths.front() = *first;
  classroom::SolutionFiles found = classroom::solutions_among(paths);
  for (const classroom::Student& one : found.students) {
    found.files.insert(found.files.end(), one.unreadable.begin(), one.unreadable.end());
  }
  std::vector<search::WrongSolution> solutions;
  for (const std::string& file : found.files) {
    solutions.push_back(search::solution_in_file(file, found.neighbourhood_of(file)));
  }
  return solutions;
}

// Returns whether they could be written.
bool write_plugs(const Arguments& arguments, const search::Puzzle& puzzle, const Grading& grading) {
  std::map<std::string, search::Input> plugs;
  for (const classroom::Rejections& one : grading.solutions) {
    if (!one.hole) continue;
    const search::Input& plug = one.hole->input();
    plugs[grading.is_of_planted_faults ? one.solution.name : search::saved_name(plug, "")] = plug;
  }
  try {
    if (const auto out = arguments.text("out")) search::write_tests(puzzle, *out, plugs);
    return true;
  } catch (const InputError& error) {  // The grade is still worth printing.
    print_error_line(arguments.program().name + ": " + error.what());
    return false;
  }
}

ExitCode run_grade(const Arguments& arguments) {
  if (arguments.operands().size() > 1 && !arguments.has("against")) {
    throw InputError(fmt::format("unexpected argument '{}': solutions come after --against",
                                 arguments.operands()[1]));
  }
  const search::SharedPuzzle puzzle = choose_puzzle(arguments);
  Grading grading{.tests = search::read_test_folder(*puzzle, arguments.operands().front())};
  for (const search::Input& test : grading.tests.cases) {
    for (const search::Reach& one : puzzle->cases->measured_reach_of(test))
      search::add_reach(one, grading.reach);
  }
  const std::uint64_t seed = seed_of(arguments);
  const std::vector<search::WrongSolution> solutions = solutions_for(arguments, *puzzle, seed);
  grading.is_of_planted_faults = !solutions.empty() && solutions.front().behaves_like;
  if (!grading.is_of_planted_faults && solutions.size() > 1) {
    os::require_confinement("grading against several solutions");
  }
  // A planted fault's test has the fault's name, so it is the same each time.
  grading.seed = grading.is_of_planted_faults && !arguments.has("seed") ? 0 : seed;
  grading.solutions = classroom::rejections_of(puzzle, solutions, grading.tests.cases,
                                               program_options_of(arguments, std::nullopt),
                                               grading.seed, workers_of(arguments));
  const bool is_written = write_plugs(arguments, *puzzle, grading);
  const ExitCode code = deliver(report_of(grading, arguments.operands().front(), puzzle), arguments,
                                [&](const Report& report) { print_grading(grading, report); });
  return is_written ? code : kBadInput;
}

}  // namespace

Command grade_command() {
  return {"grade",
          "DIR [--against FILE...]",
          "Say which mistakes, or which solutions, a folder of tests would let through.",
          "grade tests --out more-tests",
          with_puzzle_options(
              {{"against", "FILE...",
                "these solutions, or folders of them, instead of the planted faults"},
               {"mutants", "N",
                "copies of another puzzle's reference, each with one slip (default: 20)"},
               {"out", "DIR", "write the cases that close the holes here"},
               {"time-limit", "TIME",
                "a solution's processor time for one test (default: the judge's)"},
               {"memory-limit", "SIZE", "a solution's memory for one test (default: the judge's)"},
               kSandbox,
               kNoSandbox,
               kSeed,
               kJobs,
               kJson}),
          run_grade};
}

}  // namespace snakecheck::cli
