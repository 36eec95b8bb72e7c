// Shrinks a case of a user's puzzle: through its generator's draws where it has any, as text where
// a validator can vouch for the result, and by drawing shorter cases.
#pragma once

#include <list>
#include <memory>

#include "problem/generator.h"
#include "problem/judge.h"
#include "search/input_space.h"

namespace snakecheck::problem {

// Fewer tokens, or as many in fewer bytes.
bool is_shorter(const search::Input& a, const search::Input& b);

std::unique_ptr<search::Reducer> shrinker_of(const search::Input& failing,
                                             const std::list<Generator>& generators,
                                             const Validators& validators,
                                             search::Reducer::Predicate fails,
                                             search::Reducer::Preview preview);

}  // namespace snakecheck::problem
