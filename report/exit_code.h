#pragma once

namespace snakecheck {

enum ExitCode : int {
  kNothingFound = 0,
  kFinding = 1,
  kBadInput = 2,
  kHarnessFailed = 3,
  kUnconfirmed = 4,
  kInterrupted = 130,
};

}  // namespace snakecheck
