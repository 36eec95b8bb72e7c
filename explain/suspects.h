// The lines that the evidence of a search for a patch points to.
#pragma once

#include <vector>

#include "explain/fix/edit_search.h"
#include "explain/repair.h"

namespace snakecheck {

// At most three, and none where the evidence is thin.
std::vector<Suspect> suspects_of(Runner& runner, const fix::EditSearch& edits);

}  // namespace snakecheck
