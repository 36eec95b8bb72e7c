#include "fuzz/merge.h"

#include "cli/commands/campaign.h"
#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/commands/subject.h"
#include "os/errors.h"

namespace snakecheck::cli {
namespace {

ExitCode run_merge(const Arguments& arguments) {
  const std::optional<std::string> into = arguments.text("into");
  if (!into) throw InputError("merge needs --into DIR");
  const std::optional<std::string> file = arguments.text("solution");
  const search::SharedPuzzle puzzle = choose_puzzle(arguments);
  const fuzz::Summary summary = fuzz::merge(
      {arguments.operands().begin(), arguments.operands().end()}, *into, default_puzzle(),
      SubjectSearch(arguments, puzzle, file).fuzz_programs(), campaign_listener(*into));
  os::Arguments words = subject_words(arguments, file);
  if (!file && summary.subject.kind == "solution")
    words.insert(words.begin(), summary.subject.path);
  if (!arguments.has("cmd") && summary.subject.kind == "command") {
    words.insert(words.begin(), {"--cmd", summary.subject.name});
  }
  const CampaignCommand command{.program = arguments.program(),
                                .subject_words = words,
                                .folder = *into,
                                .runs = summary.of_present_text().executions()};
  return deliver(campaign_report(command, summary), arguments, print_campaign);
}

}  // namespace

Command merge_command() {
  Options options = with_subject_choice(
      {{"into", "DIR", "the joined campaign: a new folder, or a campaign to add to"},
       {"solution", "FILE", "the campaigns' solution, which is run to prune their corpus"},
       kJson});
  std::erase_if(options, [](const Option& option) { return option.name == kFault.name; });
  return {"merge",
          "DIR...",
          "Join campaigns and prune the corpus. One merged twice counts once.",
          "merge shard-1 shard-2 --into night",
          options,
          run_merge};
}

}  // namespace snakecheck::cli
