// A campaign's report.html.
#pragma once

#include <string>

#include "fuzz/records.h"

namespace snakecheck {

std::string campaign_page(const fuzz::Summary& summary);

}  // namespace snakecheck
