#include "search/rejections.h"

#include <algorithm>
#include <map>

#include "os/errors.h"
#include "os/parallel.h"
#include "search/check.h"
#include "search/claims.h"

namespace snakecheck {
namespace {

// To confirm a timeout takes the whole limit, so only the first few count.
constexpr int kMostTimeouts = 3;

void try_tests(Runner& runner, const std::vector<Case>& tests, Rejections& found) {
  int timeouts = 0;
  for (int i = 0; i < std::ssize(tests); ++i) {
    const Judgement quick = runner.judge_one(agrees_with_oracle, tests[i], {.hurried = true});
    if (!quick.failed() || (quick.verdict == Verdict::timeout && timeouts == kMostTimeouts))
      continue;
    const Judgement fresh = runner.judge_one(agrees_with_oracle, tests[i], {.start = Start::fresh});
    if (fresh.failed()) found.tests.push_back(i);
    timeouts += fresh.verdict == Verdict::timeout ? 1 : 0;
  }
  // A reused process could hide a failure.
  for (int i = 0; i < std::ssize(tests) && found.tests.empty(); ++i) {
    if (runner.judge_one(agrees_with_oracle, tests[i], {.start = Start::fresh}).failed())
      found.tests.push_back(i);
  }
}

}  // namespace

std::vector<Rejections> rejections_of(const std::vector<std::string>& files,
                                      const std::vector<Case>& tests, ProgramOptions options,
                                      std::uint64_t seed, const Workers& workers) {
  options.sanitize = false;  // No test could make a judge see undefined behaviour.
  std::vector<Rejections> all(files.size());
  const SearchOptions search{.workers = {std::max<int>(1, workers.jobs / std::ssize(files))},
                             .seconds = kDefaultSeconds,
                             .minimize = {.any_failure = true}};
  os::in_parallel(std::ssize(files), workers.jobs, [&](std::int64_t index) {
    Rejections& found = all[index] = {files[index]};
    try {
      const std::shared_ptr<Runner> runner = open_solution(read_source(found.file), options);
      try_tests(*runner, tests, found);
      if (!found.tests.empty()) return true;
      const Result result = check(*runner, seed, runner->can().default_cases, search);
      found.hole = result.counterexample;
      found.runs = result.runs;
    } catch (const InputError& error) {
      found.trouble = error.what();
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

}  // namespace snakecheck
