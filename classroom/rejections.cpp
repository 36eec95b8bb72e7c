#include "classroom/rejections.h"

#include <algorithm>
#include <map>

#include "os/errors.h"
#include "os/parallel.h"
#include "search/check.h"
#include "search/claims.h"
#include "search/trust.h"

namespace snakecheck::classroom {
namespace {

// To confirm a timeout takes the whole limit, so only the first few count.
constexpr int kMostTimeouts = 3;

// Mutants are many, and some are right.
constexpr std::int64_t kCasesForAMutant = 900;
constexpr double kSecondsForAMutant = 2;
constexpr std::size_t kSmallTest = 200;  // Bytes.

// A test need not be proved the smallest.
constexpr Budget kHoleBudget{8000, 4000, 0};

void try_tests(search::SystemUnderTest& subject, const std::vector<search::Input>& tests,
               Rejections& found) {
  const Mode quick{.time_limit = TimeLimit::shortened};
  int timeouts = 0;
  for (int i = 0; i < std::ssize(tests) && (!found.is_mutant || found.tests.empty()); ++i) {
    const search::Trial seen = subject.judge(search::agrees_with_oracle, tests[i], quick);
    if (!seen.failed()) continue;
    if (seen.verdict == Verdict::timeout && timeouts == kMostTimeouts) continue;
    // A mutant that seems to hang is not worth the whole limit.
    if (found.is_mutant && seen.verdict == Verdict::timeout && tests[i].text().size() < kSmallTest)
      return found.tests.push_back(i);
    const Mode mode{.start = seen.origin.start, .time_limit = quick.time_limit};
    const search::Decision decision =
        subject.trust().weigh(search::agrees_with_oracle, tests[i], seen, mode);
    if (decision.status == search::Status::failed && !decision.trial.is_unconfirmed())
      found.tests.push_back(i);
    if (decision.trial.verdict == Verdict::timeout) ++timeouts;
  }
  // A reused process could hide a failure.
  for (int i = 0; i < std::ssize(tests) && found.tests.empty(); ++i) {
    const search::Trial trial =
        subject.judge(search::agrees_with_oracle, tests[i], {.start = Start::fresh});
    if (trial.failed() && !trial.is_unconfirmed()) {
      found.tests.push_back(i);
    }
  }
}

void try_solution(search::SystemUnderTest& subject, const std::vector<search::Input>& tests,
                  std::uint64_t seed, const Workers& workers, Rejections& found) {
  try_tests(subject, tests, found);
  if (!found.tests.empty()) {
    return subject.runner().require_no_refusal(tests[found.tests.front()].text());
  }
  search::Extent extent = default_extent(subject.puzzle(), subject.runner());
  MinimizeOptions effort{.any_failure = true, .budget = kHoleBudget};
  if (found.is_mutant) {
    extent = {std::min(extent.cases, kCasesForAMutant), kSecondsForAMutant};
    effort.seconds = kSecondsForAMutant;
  }
  const search::Result result =
      check(subject, seed, extent.cases, {workers, extent.seconds, effort});
  if (result.counterexample) {
    subject.runner().require_no_refusal(result.counterexample->input().text());
  }
  if (result.verdict() == Verdict::unconfirmed) {
    if (!found.is_mutant) found.doubt = result.counterexample->trial.doubt;
  } else {
    found.hole = result.counterexample;
  }
  found.runs = result.runs;
}

}  // namespace

std::vector<Rejections> rejections_of(const search::SharedPuzzle& puzzle,
                                      const std::vector<search::WrongSolution>& solutions,
                                      const std::vector<search::Input>& tests,
                                      ProgramOptions options, std::uint64_t seed,
                                      const Workers& workers) {
  options.sanitize = false;  // No test could make a judge see undefined behaviour.
  std::vector<Rejections> all(solutions.size());
  // Compiled-in solutions are searched in copies of this process, which must have no other thread.
  const bool are_programs = std::ranges::none_of(
      solutions, [](const search::WrongSolution& one) { return one.behaves_like != nullptr; });
  const int at_once = are_programs ? workers.jobs : 1;
  const Workers for_each{std::max<int>(1, at_once / std::max<int>(std::ssize(solutions), 1))};
  os::in_parallel(std::ssize(solutions), at_once, [&](std::int64_t index) {
    Rejections& found = all[index] = {.solution = solutions[index].mistake,
                                      .is_mutant = solutions[index].is_mutant};
    try {
      search::SystemUnderTest subject(puzzle, solutions[index].open(*puzzle, options));
      try_solution(subject, tests, seed, for_each, found);
    } catch (const search::PuzzleError&) {
      throw;
    } catch (const InputError& error) {
      found = {.solution = found.solution, .trouble = error.what(), .is_mutant = found.is_mutant};
    }
    return true;
  });
  std::erase_if(all, [](const Rejections& one) { return one.is_mutant && !one.trouble.empty(); });
  return all;
}

std::vector<int> rejecting_set(const std::vector<Rejections>& all) {
  std::vector<int> chosen;
  while (true) {
    std::map<int, int> counts;
    for (const Rejections& one : all) {
      if (std::ranges::find_first_of(one.tests, chosen) != one.tests.end()) continue;
      for (const int test : one.tests) ++counts[test];
    }
    if (counts.empty()) return chosen;
    chosen.push_back(std::ranges::max_element(counts, {}, [](const auto& entry) {
                       return entry.second;
                     })->first);
  }
}

}  // namespace snakecheck::classroom
