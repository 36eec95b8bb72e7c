#include "search/claims.h"

namespace snakecheck::search {

Trial agrees_with_oracle(SystemUnderTest& subject, const Input& input, Mode mode) {
  return run_trial(subject.puzzle(), subject.runner(), input, mode);
}

Trial agrees_but_for_prints(SystemUnderTest& subject, const Input& input, Mode mode) {
  const RunResult run = subject.runner().run({input.text()}, mode);
  return judge_run(subject.puzzle(), input,
                   subject.puzzle().checker->without_prints(run).value_or(run));
}

Trial reaches_its_end(SystemUnderTest& subject, const Input& input, Mode mode) {
  Trial trial = judge_trouble(input, subject.runner().run({input.text()}, mode));
  if (trial.failed()) trial = with_legality(subject.puzzle(), std::move(trial));
  trial.actual.clear();
  return trial;
}

Trial has_no_undefined_behavior(SystemUnderTest& subject, const Input& input, Mode mode) {
  Trial trial = reaches_its_end(subject, input, mode);
  return trial.verdict == Verdict::undefined_behavior ? trial : Trial{};
}

}  // namespace snakecheck::search
