// The claims that a search of any puzzle puts to a subject. Snake's laws are in props/.
#pragma once

#include "search/system_under_test.h"

namespace snakecheck::search {

Trial agrees_with_oracle(SystemUnderTest& subject, const Input& input, Mode mode);

// The same, but whatever is printed before the answer is passed over.
Trial agrees_but_for_prints(SystemUnderTest& subject, const Input& input, Mode mode);

// For a sanitized build, whose answers do not count: it has no trouble of any kind,
Trial reaches_its_end(SystemUnderTest& subject, const Input& input, Mode mode);

// or at least not this one.
Trial has_no_undefined_behavior(SystemUnderTest& subject, const Input& input, Mode mode);

// The claim that a counterexample of this build breaks.
inline Claim claim_for(Build build) {
  return build == Build::sanitized ? has_no_undefined_behavior : agrees_with_oracle;
}

}  // namespace snakecheck::search
