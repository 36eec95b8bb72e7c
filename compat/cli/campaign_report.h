// A campaign as text and as JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/arguments.h"
#include "fuzz/campaign.h"
#include "props/minimize.h"

namespace snakecheck::cli {

// Keeps report.html current, and shows a status line.
fuzz::Listener campaign_listener(const os::Path& folder);

// The leading finding, as a search would report it.
Result result_of(const fuzz::Summary& summary, std::int64_t runs);

// Prints the text or, with --json, the JSON. `runs` are this command's own executions.
ExitCode report_campaign(const Arguments& arguments, const os::Path& folder,
                         const fuzz::Summary& summary, std::optional<std::uint64_t> seed,
                         std::int64_t runs);

}  // namespace snakecheck::cli
