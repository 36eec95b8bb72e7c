// Makes a valid case of any numbers, so that an edit need not mind the limits.
#pragma once

#include "core/case.h"

namespace snakecheck {

// Sorts the turns, and drops the apples and turns that break a limit. A valid case stays as it is.
Case repaired(Case game);

}  // namespace snakecheck
