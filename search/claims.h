// The claims that every search puts to a subject. The laws are in props/.
#pragma once

#include "oracle/subject.h"
#include "subjects/runner.h"

namespace snakecheck {

// An engine is held to the oracle's outcome and states. For any other subject the simulator, which
// is a hundred times as fast, screens the answers: the oracle confirms each disagreement and audits
// a share of the rest. Throws EnginesDiffer if it ever contradicts the simulator.
Judgement agrees_with_oracle(const Subject& subject, const Case& game);

// The same, with `screen` for the simulator.
Judgement agrees_when_screened_by(Outcome (*screen)(const Case&), const Subject& subject,
                                  const Case& game);

// The last word of some output, if it is a number.
std::optional<int> last_number_in(const std::string& output);

// The same as `agrees_with_oracle`, but whatever is printed before the answer is passed over.
Judgement agrees_but_for_prints(const Subject& subject, const Case& game);

// For a sanitized build, whose answers do not count: it has no trouble of any kind,
Judgement reaches_its_end(const Subject& subject, const Case& game);

// or at least not this one.
Judgement has_no_undefined_behavior(const Subject& subject, const Case& game);

// The claim that a counterexample of this build breaks.
inline Claim claim_for(Build build) {
  return build == Build::sanitized ? has_no_undefined_behavior : agrees_with_oracle;
}

}  // namespace snakecheck
