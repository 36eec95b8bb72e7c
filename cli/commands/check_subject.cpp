#include "cli/commands/check_subject.h"

#include <future>

#include "cli/commands/output.h"
#include "cli/commands/subject.h"
#include "cli/terminal.h"
#include "generators/random.h"
#include "generators/suite.h"
#include "os/clock.h"
#include "os/errors.h"
#include "os/messages.h"
#include "search/check.h"

namespace snakecheck::cli {
namespace {

constexpr double kCoverageSeconds = 5;

std::string meaning_of_pass(const Result& result, std::int64_t searched) {
  std::string text = searched < std::ssize(suite())
                         ? tr("That was only part of the suite that reaches every limit.")
                         : tr("Tried: {} cases that reach every limit and ending, then the "
                              "smallest cases, then random walks.",
                              suite().size());
  if (result.evidence.audited_runs > 0) {
    text += "\n" + tr("{} of them, of every kind, also passed in fresh processes.",
                      grouped(result.evidence.audited_runs));
  }
  if (result.evidence.sanitized_runs > 0) {
    text += "\n" + tr("The first {} also ran clean under ASan and UBSan.",
                      grouped(result.evidence.sanitized_runs));
  }
  return text + "\n" + tr("This is evidence, not a proof.");
}

void add_coverage(Report& report, SubjectSearch& search, const Arguments& arguments,
                  std::int64_t runs) {
  const CaseSource cases =
      indexed(runs, [&](std::int64_t i) { return search_case(*report.seed, i); });
  try {
    report.coverage =
        coverage_of(search.runner(), cases, kCoverageSeconds, search.options().workers);
  } catch (const Interrupted&) {
    throw;
  } catch (const std::runtime_error& error) {  // The verdict stands all the same.
    return report.result.add_notes({tr("Its coverage cannot be measured: {:.400}", error.what())});
  }
  if (report.coverage) return save_coverage(report, arguments, search.options().store->subject());
  report.result.add_notes(search.runner().notes());
  report.result.notes.push_back(
      tr("--coverage was skipped: it needs a file in C, C++, Rust, Python, Java, Kotlin or "
         "JavaScript that runs."));
}

void add_repair(Report& report, SubjectSearch& search, double seconds) {
  const std::uint64_t new_seed = Random::mix(*report.seed + 1) % 1'000'000'000;
  report.repair = repair(search.runner(), *report.result.counterexample,
                         {search.options().workers, seconds, new_seed});
  save_repair(report);
}

}  // namespace

Report check_subject(const Arguments& arguments, const std::optional<std::string>& file,
                     std::uint64_t seed, const Workers& workers,
                     const std::function<void(const Report&)>& before_fix) {
  const os::Stopwatch watch;
  SubjectSearch search(arguments, file, true);
  SearchOptions& options = search.options();
  const std::optional<std::int64_t> given = arguments.count("runs");
  options.workers = workers;
  options.seconds = arguments.seconds("for").value_or(given ? kForever : kDefaultSeconds);
  options.minimize.any_failure = true;
  const bool fixes = arguments.has("fix") || arguments.has("fix-for");
  // The minute is better spent on the patch than on shrinking a hang.
  if (fixes && !arguments.has("shrink-for")) options.minimize.seconds = 6;
  // The first cases take a fifth of a second to make, and so does trying the toolchain.
  const std::future<std::int64_t> opening = std::async(std::launch::async, opening_size);
  Runner& runner = search.runner();
  const std::int64_t runs =
      given.value_or(arguments.has("for") ? kEndless : runner.can().default_cases);

  Result result = check(runner, seed, runs, options);
  const std::int64_t searched =
      result.runs - std::ssize(options.remembered) - std::ssize(options.tests);
  if (!result.counterexample && runs != kEndless && searched < runs) {
    result.notes.push_back(
        tr("The search stopped after {}; --for gives it longer.", duration_text(options.seconds)));
  }
  Report report = search.report_of(std::move(result), seed);
  const std::optional<Counterexample>& found = report.result.counterexample;
  report.extent = found ? tr("on case {} (seed {})", grouped(found->found_after), seed)
                        : tr("on {} (seed {})", counted(report.result.runs, "case"), seed);
  report.meaning = meaning_of_pass(report.result, searched);
  try {
    if (arguments.has("coverage")) add_coverage(report, search, arguments, runs);
    if (fixes && !found) report.more_keys = {{"fix", Json()}, {"suspects", Json::array()}};
    if (fixes && found && !report.result.interrupted) {
      if (before_fix) before_fix(report);
      add_repair(report, search,
                 arguments.seconds("fix-for").value_or(std::max(60 - watch.seconds(), 30.0)));
    }
  } catch (const Interrupted&) {  // The verdict stands without them.
    report.result.interrupted = true;
  }
  report.seconds = watch.seconds();
  return report;
}

}  // namespace snakecheck::cli
