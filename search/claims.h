// The claims that a search of any puzzle puts to a subject. Snake's laws are in props/.
#pragma once

#include "search/subject.h"

namespace snakecheck::search {

Judgement agrees_with_oracle(Subject& subject, const Input& input, Mode mode);

// The same, but whatever is printed before the answer is passed over.
Judgement agrees_but_for_prints(Subject& subject, const Input& input, Mode mode);

// For a sanitized build, whose answers do not count: it has no trouble of any kind,
Judgement reaches_its_end(Subject& subject, const Input& input, Mode mode);

// or at least not this one.
Judgement has_no_undefined_behavior(Subject& subject, const Input& input, Mode mode);

// The claim that a counterexample of this build breaks.
inline Claim claim_for(Build build) {
  return build == Build::sanitized ? has_no_undefined_behavior : agrees_with_oracle;
}

}  // namespace snakecheck::search
