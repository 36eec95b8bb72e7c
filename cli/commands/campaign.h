// What `fuzz` and `merge` share: the status line, report.html, and the report of a campaign.
#pragma once

#include <optional>

#include "cli/arguments.h"
#include "fuzz/campaign.h"
#include "os/shell_words.h"
#include "report/report.h"

namespace snakecheck::cli {

// Keeps report.html current, and shows a status line.
fuzz::Listener campaign_listener(const os::Path& folder);

// The command that a campaign's report comes of.
struct CampaignCommand {
  const Program& program;
  os::Arguments subject_words;  // They choose the campaign's subject in a replay command.
  os::Path folder;
  std::optional<std::uint64_t> seed{};
  std::int64_t runs = 0;  // Its own executions.
};

// It has a part for each finding.
snakecheck::Report campaign_report(const CampaignCommand& command, const fuzz::Summary& summary);

// The report, and a line for each further finding.
void print_campaign(const snakecheck::Report& report);

}  // namespace snakecheck::cli
