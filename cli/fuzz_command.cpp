#include "cli/campaign_report.h"
#include "cli/options.h"
#include "os/errors.h"
#include "subjects/engines.h"

namespace snakecheck::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  const Fault* fault = fault_of(arguments);
  fuzz::CampaignOptions options{
      .programs = {},
      .folder = arguments.text("dir").value_or("campaign"),
      .subject = fault != nullptr ? fault->subject().name : default_subject().name,
      .fault = arguments.text("fault").value_or(""),
      .seconds = arguments.seconds("for").value_or(60),
      .jobs = crew_of(arguments).jobs,
      .seed = seed_of(arguments),
      .shard = shard_of(arguments),
      .guidance = arguments.choice("guidance", {"state", "mutator", "bytes"}),
      .stop_on_first = arguments.has("stop-on-first"),
      .seeded = !arguments.has("no-seeds")};
  const std::optional<fuzz::Programs> programs = fuzz::find_programs(arguments.program().name);
  if (!programs) throw InputError(fuzz::kNeedsClang);
  options.programs = *programs;
  fuzz::Folder(options.folder).require_subject(default_subject().name);
  const fuzz::CampaignResult result =
      fuzz::run_campaign(options, campaign_listener(options.folder));
  return report_campaign(arguments, options.folder, result.summary, options.seed,
                         result.stint.executions);
}

}  // namespace

Command fuzz_command() {
  return {"fuzz",
          "",
          "Run a coverage-guided campaign. Run again, it resumes.",
          "fuzz --for 8h --dir night",
          {kFault,
           {"for", "TIME", "how long to fuzz (default: 60s)"},
           {"dir", "DIR", "the campaign's folder (default: campaign)"},
           {"stop-on-first", "", "stop at the first finding, for CI"},
           {"no-seeds", "", "start from an empty corpus, not the built-in one"},
           {"guidance", "KIND", "state (the default); mutator or bytes, to compare with"},
           kShard,
           kSeed,
           kJobs,
           kJson},
          run};
}

}  // namespace snakecheck::cli
