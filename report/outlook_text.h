// What a person must decide on the morning after a campaign.
#pragma once

#include <string>
#include <vector>

#include "fuzz/records.h"

namespace snakecheck {

// Labels and sentences: when something new was last reached, what another hour is worth, and what
// never ran.
std::vector<std::pair<std::string, std::string>> outlook_facts(const fuzz::Summary& summary);

// How the chance is estimated, and what it does not say.
std::string outlook_method();

}  // namespace snakecheck
