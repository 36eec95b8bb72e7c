// What a solution's workers cannot see: a failure that only a fresh process or a sanitizer shows.
#pragma once

#include <string>
#include <vector>

#include "fuzz/campaign.h"

namespace snakecheck::fuzz {

// Tries the remembered cases, the tests and the corpus as `check` would, and puts a failure into
// the inbox. Returns notes for the report. `heed` is called now and then, and may throw.
std::vector<std::string> audit_solution(const CampaignOptions& options, const Folder& folder,
                                        const std::function<void()>& heed);

}  // namespace snakecheck::fuzz
