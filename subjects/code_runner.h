// Runs code that is compiled in: a simulator or a planted fault.
#pragma once

#include <functional>

#include "subjects/runner.h"

namespace snakecheck {

// The processor time after which compiled-in code counts as hung on a case.
inline constexpr double kCodeSeconds = 3;

// Unless the code is harmless or the caller expendable, each case gets a copy of this process.
class CodeRunner : public Runner {
 public:
  explicit CodeRunner(Subject subject, bool harmless = false);

  std::vector<RunResult> run(std::span<const Case> cases, Mode mode) override;
  BatchJudgement judge(const Claim& claim, std::span<const Case> cases, Mode mode) override;

 private:
  Subject subject_;
};

// Judges in a copy of this process, so that a crash or a hang is a verdict, on the case that the
// subject was running then.
Judgement judge_isolated(const Claim& claim, const Subject& subject, const Case& game,
                         double seconds);

}  // namespace snakecheck
