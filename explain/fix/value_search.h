// The search by values: which constant in a place would have made each failing run right (its
// angelic value), and which small expressions take those values there.
#pragma once

#include <functional>
#include <vector>

#include "explain/fix/variant_builder.h"

namespace snakecheck::fix {

// The outline's text fails all the cases. There are no candidates where it cannot be watched.
std::vector<Candidate> candidates_by_values(Runner& solution, const code::Outline& outline,
                                            const VariantBuilder& builder,
                                            const std::vector<search::Input>& failing, int jobs,
                                            const std::function<bool()>& has_time);

}  // namespace snakecheck::fix
