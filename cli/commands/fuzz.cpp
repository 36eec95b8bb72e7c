#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/commands/subject.h"
#include "cli/report/making.h"
#include "subjects/engines.h"

namespace snakecheck::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  const std::optional<std::string> file = only_operand(arguments);
  SubjectSearch search(arguments, file, true);
  const Fault* fault = fault_of(arguments);
  const std::string simulator = fault != nullptr ? fault->subject().name : default_subject().name;
  fuzz::CampaignOptions options{
      .programs = {},
      .folder = arguments.text("dir").value_or("campaign"),
      .subject = file.value_or(arguments.text("cmd").value_or(simulator)),
      .fault = arguments.text("fault").value_or(""),
      .seconds = arguments.seconds("for").value_or(60),
      .jobs = search.options().workers.jobs,
      .seed = seed_of(arguments),
      .shard = shard_of(arguments),
      .guidance = arguments.choice("guidance", {"coverage", "state", "mutator", "bytes"}),
      .stop_on_first = arguments.has("stop-on-first"),
      .seeded = !arguments.has("no-seeds"),
      .remembered = search.options().remembered,
      .tests = search.options().tests};
  options.minimize.seconds = arguments.seconds("shrink-for").value_or(options.minimize.seconds);
  options.programs = search.fuzz_programs();
  const fuzz::CampaignResult result =
      fuzz::run_campaign(options, campaign_listener(options.folder));
  Report report =
      campaign_report(arguments.program(), subject_words(arguments, file), options.folder,
                      result.summary, options.seed, result.stint.executions);
  if (const std::optional<Counterexample>& found = report.result.counterexample) {
    search.options().store->record(found->game);
    if (options.programs.solution)
      report.next =
          command_on(report.saved, "try", arguments.program(), subject_words(arguments, file));
  } else if (result.summary.state == "finished" && report.status() == Report::Status::passed) {
    report.result.evidence.remembered = static_cast<int>(options.remembered.size());
  }
  return deliver(report, arguments, print_campaign);
}

}  // namespace

Command fuzz_command() {
  return {
      "fuzz",
      "[FILE]",
      "Run a coverage-guided campaign. Run again, it resumes.",
      "fuzz solution.py --for 8h --dir night",
      with_subject_choice(
          {{"for", "TIME", "how long to fuzz (default: 60s)"},
           {"dir", "DIR", "the campaign's folder (default: campaign)"},
           {"stop-on-first", "", "stop at the first finding, for CI"},
           {"no-seeds", "", "start from an empty corpus, not the built-in one"},
           {"guidance", "KIND", "coverage (the default); state, mutator or bytes, to compare with"},
           {"shrink-for", "TIME", "stop shrinking a finding after this long (default: 15s)"},
           kTests,
           kNoRemembered,
           kShard,
           kSeed,
           kJobs,
           kJson}),
      run};
}

}  // namespace snakecheck::cli
