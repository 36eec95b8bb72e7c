// Shrinks a case of a user's puzzle: through its generator's draws where it has any, as text where
// a validator can vouch for the result, and by drawing shorter cases.
#pragma once

#include <memory>

#include "search/cases.h"
#include "search/choices/validator.h"
#include "search/choices/writer.h"

namespace snakecheck::search {

// Fewer tokens, or as many in fewer bytes. Of two that are as long, the first in the alphabet.
bool is_shorter(const Input& a, const Input& b);

// `validator` may be null.
std::unique_ptr<Reducer> reducer_of(const Input& failing, const Writers& writers,
                                    const Validator* validator, Reducer::Predicate fails,
                                    Reducer::Preview preview);

// Whether a writer has made it at some scale of the limits, and it is too large for edits to be of
// use.
bool is_left_large(const Input& input);

}  // namespace snakecheck::search
