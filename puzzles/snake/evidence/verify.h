// The checks behind `verify`: every kind of search on a simulator, and proof that they can fail.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "fuzz/targets.h"
#include "puzzles/snake/faults/faults.h"
#include "search/search_options.h"
#include "search/search_result.h"
#include "search/system_under_test.h"

namespace snakecheck {

struct Verification {
  std::string name;
  std::string what;  // What was tried, or why it was skipped.
  search::Result result{};
  bool skipped = false;
  Verdict verdict = Verdict::pass;  // Of a failure that has no counterexample,
  std::string account{};            // and its story.
};

// Tells of each check as it ends. Fuzzing is skipped without the programs.
void verify(search::SystemUnderTest& subject, std::uint64_t seed,
            const std::optional<fuzz::Programs>& programs, const search::Options& options,
            const std::function<void(const Verification&)>& tell);

struct CaughtFaults {
  std::vector<std::int64_t> cases;  // How many swarm cases it took, for each of faults().
  const Fault* example;
  search::Result shrunk;  // The example's.
};

// Throws if a planted fault is missed.
CaughtFaults catch_faults(std::uint64_t seed, const Workers& workers);

}  // namespace snakecheck
