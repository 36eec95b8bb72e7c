#include "puzzles/snake/reference.h"

#include "generators/order.h"
#include "oracle/judge.h"
#include "os/messages.h"
#include "puzzles/snake/answers.h"
#include "puzzles/snake/engines.h"
#include "puzzles/snake/input.h"
#include "runner/excerpt.h"

namespace snakecheck::snake {

Outcome Reference::likely_outcome(const search::Input& input) const {
  return screen_ != nullptr ? screen_(game_of(input)) : true_outcome(input);
}

Outcome Reference::audited_outcome(const search::Input& input) const {
  constexpr int kAuditOneIn = 64;
  return fingerprint(game_of(input)) % kAuditOneIn == 0 ? confirmed_outcome(input)
                                                        : likely_outcome(input);
}

Outcome Reference::confirmed_outcome(const search::Input& input) const {
  const Outcome screened = likely_outcome(input);
  if (true_outcome(input) == screened) return screened;
  throw EnginesDiffer(
      "our simulator and our oracle differ, so there is no verdict. `check` with no subject gives "
      "the smallest case.\nsimulator " +
      describe(screened) + "\noracle    " + describe(true_outcome(input)) + "\non\n" +
      input.text());
}

search::Answer Reference::answer(const search::Input& input) const {
  return {.text = std::to_string(audited_outcome(input).end_time)};
}

search::Answer Reference::confirmed_answer(const search::Input& input) const {
  return {.text = std::to_string(confirmed_outcome(input).end_time)};
}

std::optional<search::Objection> Checker::objection(const search::Input& input,
                                                    const RunResult& run,
                                                    const std::string& answer) const {
  if (trimmed(run.output) == answer) return std::nullopt;
  const Outcome outcome = reference_->confirmed_outcome(input);
  search::Trial trial = trial_of(judge_answer(response_to(run), outcome), input, run);
  if (trial.verdict == Verdict::bad_output && last_number_in(run.output) == outcome.end_time) {
    trial.detail += tr("; the last token is the right answer, so remove the debug prints");
  }
  return search::Objection{trial.verdict, trial.cause, trial.detail, trial.actual};
}

std::optional<RunResult> Checker::without_prints(const RunResult& run) const {
  const std::optional<int> last = last_number_in(run.output);
  if (!last || response_to(run).trouble != Verdict::bad_output) return std::nullopt;
  return RunResult{.output = std::to_string(*last), .origin = run.origin};
}

}  // namespace snakecheck::snake
