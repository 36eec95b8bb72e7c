#include "explain/explanation.h"

#include "os/errors.h"

namespace snakecheck {

void add_inspection(search::SystemUnderTest& subject, const search::Trial& failure, int jobs,
                    Explanation& explanation) {
  const Verdict verdict = failure.verdict;
  if (verdict != Verdict::wrong_answer && verdict != Verdict::crash &&
      verdict != Verdict::bad_output)
    return;
  if (subject.runner().kind() != Runner::Kind::program) return;
  const search::Puzzle& puzzle = subject.puzzle();
  search::Inspection& inspection = explanation.inspection;
  try {
    inspection = puzzle.inspect(subject.runner(), failure.input, failure, jobs);
  } catch (const Interrupted&) {  // The counterexample stands without it.
    return;
  }
  if (!inspection.divergence && explanation.likeness) {
    const search::Inspection alike =
        puzzle.inspect(explanation.likeness->mistakes.front().name, failure.input);
    inspection.picture = alike.picture;
    inspection.film = alike.film;
  }
  if (!inspection.film.empty()) explanation.illustration.film = inspection.film;
}

}  // namespace snakecheck
