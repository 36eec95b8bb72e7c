#include "cli/campaign_report.h"
#include "cli/options.h"
#include "cli/terminal.h"
#include "fuzz/merge.h"
#include "os/errors.h"
#include "subjects/engines.h"

namespace snakecheck::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  const std::optional<std::string> into = arguments.text("into");
  if (!into) throw InputError("merge needs --into DIR");
  const std::optional<fuzz::Programs> programs = fuzz::find_programs(arguments.program().name);
  fuzz::Folder(*into).require_subject(default_subject().name);
  for (const std::string& source : arguments.operands()) {
    fuzz::Folder(source).require_subject(default_subject().name);
  }
  const fuzz::Summary summary =
      fuzz::merge({arguments.operands().begin(), arguments.operands().end()}, *into, programs,
                  campaign_listener(*into));
  if (!programs) print_error_line(std::string("pruning was skipped: ") + fuzz::kNeedsClang);
  const ExitCode code =
      report_campaign(arguments, *into, summary, std::nullopt, summary.executions());
  if (code == kNothingFound && summary.executions() == 0) {
    throw std::runtime_error("none of the campaigns executed anything");
  }
  return code;
}

}  // namespace

Command merge_command() {
  return {"merge",
          "DIR...",
          "Join campaigns and prune the corpus. One merged twice counts once.",
          "merge shard-1 shard-2 --into night",
          {{"into", "DIR", "the joined campaign: a new folder, or a campaign to add to"}, kJson},
          run};
}

}  // namespace snakecheck::cli
