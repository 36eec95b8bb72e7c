// Changes to a case that keep it valid and mostly keep its snake alive, for the fuzzer.
#pragma once

#include "common/random.h"
#include "core/case.h"

namespace snakecheck {

Case mutate(Case game, Random& random);

// The start of one game, continued with the turns of another, over the apples of both.
Case cross_over(const Case& first, const Case& second, Random& random);

}  // namespace snakecheck
