#include "search/rejections.h"

#include <algorithm>
#include <map>

#include "os/errors.h"
#include "os/parallel.h"
#include "search/check.h"
#include "search/claims.h"
#include "search/trust.h"

namespace snakecheck::search {
namespace {

// To confirm a timeout takes the whole limit, so only the first few count.
constexpr int kMostTimeouts = 3;

void try_tests(SystemUnderTest& subject, const std::vector<Input>& tests, Rejections& found) {
  const Mode quick{.time_limit = TimeLimit::shortened};
  int timeouts = 0;
  for (int i = 0; i < std::ssize(tests); ++i) {
    const Trial seen = subject.judge(agrees_with_oracle, tests[i], quick);
    if (!seen.failed()) continue;
    if (seen.verdict == Verdict::timeout && timeouts == kMostTimeouts) continue;
    const Mode mode{.start = seen.origin.start, .time_limit = quick.time_limit};
    const Decision decision = subject.trust().weigh(agrees_with_oracle, tests[i], seen, mode);
    if (decision.status == Status::failed) found.tests.push_back(i);
    if (decision.trial.verdict == Verdict::timeout) ++timeouts;
  }
  // A reused process could hide a failure.
  for (int i = 0; i < std::ssize(tests) && found.tests.empty(); ++i) {
    if (subject.judge(agrees_with_oracle, tests[i], {.start = Start::fresh}).failed()) {
      found.tests.push_back(i);
    }
  }
}

}  // namespace

std::vector<Rejections> rejections_of(const std::shared_ptr<const Puzzle>& puzzle,
                                      const SolutionFiles& solutions,
                                      const std::vector<Input>& tests, ProgramOptions options,
                                      std::uint64_t seed, const Workers& workers) {
  const std::vector<std::string>& files = solutions.files;
  options.sanitize = false;  // No test could make a judge see undefined behaviour.
  std::vector<Rejections> all(files.size());
  const Workers for_each{std::max<int>(1, workers.jobs / std::ssize(files))};
  os::in_parallel(std::ssize(files), workers.jobs, [&](std::int64_t index) {
    Rejections& found = all[index] = {files[index]};
    try {
      ProgramOptions own = options;
      own.neighbourhood = solutions.neighbourhood_of(found.file);
      SystemUnderTest subject(puzzle, open_file(read_source(found.file), own, puzzle->task()));
      try_tests(subject, tests, found);
      if (!found.tests.empty()) {
        subject.runner().require_no_refusal(tests[found.tests.front()].text());
        return true;
      }
      const Puzzle::Extent extent = puzzle->default_extent(subject.runner());
      const Result result =
          check(subject, seed, extent.cases, {for_each, extent.seconds, {.any_failure = true}});
      if (result.counterexample)
        subject.runner().require_no_refusal(result.counterexample->input().text());
      found.hole = result.counterexample;
      found.runs = result.runs;
    } catch (const PuzzleError&) {
      throw;
    } catch (const InputError& error) {
      found.trouble = error.what();
      found.tests.clear();
    }
    return true;
  });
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

}  // namespace snakecheck::search
