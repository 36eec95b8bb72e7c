// Joins campaigns.
#pragma once

#include <optional>
#include <vector>

#include "fuzz/campaign.h"

namespace snakecheck::fuzz {

// Adds the sources to `into`, which may be new or one of them; the others are only read. Where the
// programs can run the campaigns' subject, it also prunes the corpora and triages what the sources
// had left in their inboxes. Throws InputError if the subjects differ, or if it would pass while
// failing inputs are left untriaged.
Summary merge(const std::vector<os::Path>& sources, const os::Path& into,
              const search::SharedPuzzle& default_puzzle, const std::optional<Programs>& programs,
              const Listener& listener);

}  // namespace snakecheck::fuzz
