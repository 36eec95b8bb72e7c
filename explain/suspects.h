// The lines that the evidence of a search for a patch points to.
#pragma once

#include <vector>

#include "explain/fix/edit_search.h"
#include "explain/repair.h"

namespace snakecheck {

// At most three, and none where the evidence is thin. Each has the fact or the edit behind it.
std::vector<Suspect> suspects_of(Runner& runner, const fix::EditSearch& edits,
                                 const search::Trial& failure,
                                 const search::Inspection& inspection);

}  // namespace snakecheck
