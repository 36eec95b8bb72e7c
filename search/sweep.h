// Puts a claim to a long sequence of cases on several cores, up to the first failure. Which failure
// is the first does not depend on the number of workers.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "search/effort.h"
#include "search/sources.h"
#include "search/system_under_test.h"

namespace snakecheck::search {

// A place in a source of cases.
struct Position {
  std::int64_t unit = 0;
  std::int64_t offset = 0;  // How many cases of its unit come before it.
};

struct SweepPlan {
  std::string_view stage;  // For the progress report.
  const CaseSource& source;
  Mode mode{};
  double seconds = kForever;  // No case is begun after this long.
  Position from{};
  bool is_run_whole = false;  // Fixed tests are, however many fail without confirmation.
};

struct Failure {
  Position position;
  Input input;
  Trial trial{};  // Unknown where the workers were processes.
};

struct Swept {
  std::int64_t runs = 0;  // After a failure, this includes what other workers did beyond it.
  std::optional<Failure> failure{};
};

// A program is swept by threads. Compiled-in code is swept by processes, and one that crashes or
// hangs has failed its case.
Swept sweep(SystemUnderTest& subject, const Claim& claim, const SweepPlan& plan,
            const Workers& workers);

}  // namespace snakecheck::search
