#include "search/claims.h"

namespace snakecheck::search {

Judgement agrees_with_oracle(Subject& subject, const Input& input, Mode mode) {
  return subject.puzzle().judge(subject.runner(), input, mode);
}

Judgement agrees_but_for_prints(Subject& subject, const Input& input, Mode mode) {
  const RunResult run = subject.runner().run({input.text()}, mode);
  return subject.puzzle().compare(input, subject.puzzle().without_prints(run).value_or(run));
}

Judgement reaches_its_end(Subject& subject, const Input& input, Mode mode) {
  Judgement judgement = judge_trouble(input, subject.runner().run({input.text()}, mode));
  if (judgement.failed() && !subject.puzzle().admits(input)) return {.skipped = Skip::invalid};
  judgement.actual.clear();
  return judgement;
}

Judgement has_no_undefined_behavior(Subject& subject, const Input& input, Mode mode) {
  Judgement judgement = reaches_its_end(subject, input, mode);
  return judgement.verdict == Verdict::undefined_behavior ? judgement : Judgement{};
}

}  // namespace snakecheck::search
