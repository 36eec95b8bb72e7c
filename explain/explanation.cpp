#include "explain/explanation.h"

#include "os/errors.h"

namespace snakecheck {

search::Illustration illustrate(const search::Puzzle& puzzle, const search::Trial& trial) {
  search::Illustration illustration;
  if (puzzle.explainer) illustration = puzzle.explainer->illustrate(trial);
  if (trial.verdict == Verdict::wrong_answer) {
    illustration.difference = puzzle.checker->difference(trial.input, trial.expected, trial.actual);
  }
  return illustration;
}

Explanation explain(search::SystemUnderTest& subject, search::Result& result, double seconds) {
  if (!result.counterexample) return {};
  const search::Trial failure = result.counterexample->trial;
  Explanation explanation{.illustration = illustrate(subject.puzzle(), failure),
                          .diagnosis = name_mistake(subject, result, seconds)};
  explanation.illustration.shrinking = subject.puzzle().cases->shrinking_of(failure.input);
  return explanation;
}

void add_inspection(search::SystemUnderTest& subject, const search::Trial& failure, int jobs,
                    Explanation& explanation) {
  const Verdict verdict = failure.verdict;
  if (verdict != Verdict::wrong_answer && verdict != Verdict::crash &&
      verdict != Verdict::bad_output)
    return;
  const search::Puzzle& puzzle = subject.puzzle();
  if (!puzzle.explainer || subject.runner().kind() != Runner::Kind::program) return;
  search::Inspection& inspection = explanation.inspection;
  try {
    inspection = puzzle.explainer->inspect(puzzle, subject.runner(), failure.input, failure, jobs);
  } catch (const Interrupted&) {  // The counterexample stands without it.
    return;
  }
  if (!inspection.divergence && explanation.diagnosis) {
    const search::Inspection alike =
        puzzle.explainer->inspect(explanation.diagnosis->mistakes.front().name, failure.input);
    inspection.picture = alike.picture;
    inspection.film = alike.film;
  }
  if (!inspection.film.empty()) explanation.illustration.film = inspection.film;
}

}  // namespace snakecheck
