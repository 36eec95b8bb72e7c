#include "cli/commands/campaign.h"
#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/commands/subject.h"
#include "cli/language.h"

namespace snakecheck::cli {
namespace {

void require_fuzzable(const Arguments& arguments, const search::Puzzle& puzzle,
                      const std::optional<std::string>& file) {
  if (!file && !arguments.has("cmd") && !puzzle.built_in.open) throw InputError(kNeedsSolution);
  if (puzzle.cases->count() != kEndless)
    throw InputError("fuzzing needs a source of new cases: give --format TEXT or --generator FILE");
  if (puzzle.fuzzing.stores_recipes && arguments.text("guidance") == "bytes")
    arguments.refuse("guidance", "another kind, since changed bytes are no valid input");
}

ExitCode run_fuzz(const Arguments& arguments) {
  require_report_files(arguments);
  const std::optional<std::string> file = only_operand(arguments);
  const search::SharedPuzzle puzzle = choose_puzzle(arguments);
  SubjectSearch search(arguments, puzzle, file);
  search.load_first_cases();
  require_fuzzable(arguments, *puzzle, file);
  const search::WrongSolution* fault = fault_of(arguments, *puzzle);
  const std::string simulator = fault != nullptr ? fault->mistake.name : puzzle->built_in.name;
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
  Report report = campaign_report({arguments.program(), subject_words(arguments, file),
                                   options.folder, options.seed, result.stint.executions},
                                  result.summary);
  if (const std::optional<search::Counterexample>& found = report.result.counterexample) {
    if (!found->trial.is_unconfirmed()) search.options().store->record(found->input());
  } else if (result.summary.state == "finished" && report.status() == Report::Status::passed) {
    report.result.evidence.remembered = static_cast<int>(search.options().remembered.size());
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
           kJunit,
           kTests,
           kNoRemembered,
           kShard,
           kSeed,
           kJobs,
           kJson,
           kLang}),
      run_fuzz};
}

}  // namespace snakecheck::cli
