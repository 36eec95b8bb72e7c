#pragma once

#include "fuzz/campaign.h"

namespace snakecheck::fuzz {

// Runs a short campaign in the way of the real one, on a subject that is known to be wrong. Throws
// unless the failure is found, confirmed, minimized and stored.
void catch_canary(const CampaignOptions& real);

}  // namespace snakecheck::fuzz
