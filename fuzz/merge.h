// Joins campaigns.
#pragma once

#include <optional>
#include <vector>

#include "fuzz/campaign.h"

namespace snakecheck::fuzz {

// Adds the sources to `into`, which may be new or one of them; the others are only read. With the
// programs, it also prunes the corpora and triages what the sources had left in their inboxes.
Summary merge(const std::vector<os::Path>& sources, const os::Path& into,
              const std::optional<Programs>& programs, const Listener& listener);

}  // namespace snakecheck::fuzz
