#include "cli/commands/check_subject.h"

#include <algorithm>
#include <future>

#include "cli/commands/saving.h"
#include "cli/commands/subject.h"
#include "common/random.h"
#include "explain/counterparts.h"
#include "os/clock.h"
#include "os/errors.h"
#include "os/messages.h"
#include "report/terminal.h"
#include "report/worth.h"
#include "runner/build.h"
#include "search/check.h"
#include "search/tracing.h"

namespace snakecheck::cli {
namespace {

constexpr double kCoverageSeconds = 5;

// A wrong answer to one of this many first cases may be a right answer to another puzzle.
constexpr int kFirstCases = 3;

std::string what_was_tried(const search::SharedPuzzle& puzzle, const search::Result& result,
                           std::int64_t searched) {
  if (result.evidence.counts) return worth_text(result.evidence);
  const std::int64_t suite_size = std::ssize(puzzle->cases->suite());
  if (searched < suite_size) return tr("That was only part of the suite that reaches every limit.");
  return tr(
      "Tried: {} cases that reach every limit and ending, then the smallest cases, then random "
      "walks.",
      suite_size);
}

bool may_solve_another_puzzle(const Report& report, const search::Options& options) {
  const std::optional<search::Counterexample>& found = report.result.counterexample;
  if (!found || !report.puzzle->explainer || report.explanation.diagnosis) return false;
  if (!report.explanation.inspection.recognised.empty()) return false;
  const Verdict verdict = found->trial.verdict;
  return verdict != Verdict::undefined_behavior && verdict != Verdict::flaky &&
         !report.result.evidence.remembered_fails &&
         found->found_after <= std::ssize(options.remembered) + kFirstCases;
}

std::string meaning_of_pass(const search::SharedPuzzle& puzzle, const search::Result& result,
                            std::int64_t searched) {
  std::string text = what_was_tried(puzzle, result, searched);
  if (result.evidence.costly_runs > 0)
    text +=
        "\n" + tr("It also passes the inputs that a search found to cost it most time and memory.");
  if (result.evidence.audited_runs > 0) {
    text += "\n" + tr("{} of them, of every kind, also passed in fresh processes.",
                      grouped(result.evidence.audited_runs));
  }
  if (result.evidence.sanitized_runs > 0) {
    text += "\n" + tr("The first {} also ran clean under ASan and UBSan.",
                      grouped(std::min(result.evidence.sanitized_runs, result.runs)));
  }
  return text + "\n" + tr("This is evidence, not a proof.");
}

void add_coverage(Report& report, SubjectSearch& search, const Arguments& arguments,
                  std::int64_t runs) {
  search::SystemUnderTest& subject = search.subject();
  const search::CaseSource cases = search::drawn(*subject.puzzle().cases, *report.seed, runs);
  try {
    report.explanation.coverage =
        search::coverage_of(subject.runner(), cases, kCoverageSeconds, search.options().workers);
  } catch (const Interrupted&) {
    throw;
  } catch (const std::runtime_error& error) {  // The verdict stands all the same.
    return report.result.add_notes({tr("Its coverage cannot be measured: {:.400}", error.what())});
  }
  if (report.explanation.coverage)
    return save_coverage(report, arguments, search.options().store->subject());
  report.result.add_notes(subject.notes());
  report.result.notes.push_back(
      tr("--coverage was skipped: it needs a file in C, C++, Rust, Python, Java, Kotlin or "
         "JavaScript that runs."));
}

// Adds where the solution leaves the reference, if that shows. Returns what there is to borrow
// from.
std::shared_ptr<const fix::Model> learn_from_reference(Report& report, SubjectSearch& search) {
  const search::Trial& failure = report.result.counterexample.value().trial;
  if (failure.is_unconfirmed() || failure.verdict == Verdict::flaky) return nullptr;
  try {
    const Comparison comparison =
        compare_with_reference(search.subject(), failure.input, search.options().workers.jobs);
    if (comparison.divergence) report.explanation.inspection.divergence = comparison.divergence;
    return comparison.model;
  } catch (const InputError& error) {  // The other edits need no reference.
    report.result.add_notes({tr("Nothing was borrowed from the reference: {:.400}", error.what())});
    return nullptr;
  }
}

void add_repair(Report& report, SubjectSearch& search, std::shared_ptr<const fix::Model> model,
                double seconds) {
  const std::uint64_t new_seed = Random::mix(*report.seed + 1) % 1'000'000'000;
  report.explanation.repair =
      repair(search.subject(), *report.result.counterexample,
             {search.options().workers, seconds, new_seed, std::nullopt,
              report.explanation.inspection, std::move(model), search.options().tests});
  // With one named mistake, an edit that mends only some cases has missed it.
  if (Repair& repair = *report.explanation.repair; !repair.patch && report.explanation.diagnosis) {
    repair.hunks.clear();
    repair.remaining.reset();
  }
  save_repair(report);
}

}  // namespace

bool may_borrow(const Arguments& arguments) {
  return !arguments.has("feedback") || arguments.has("borrow");
}

Report check_subject(const Arguments& arguments, const search::SharedPuzzle& puzzle,
                     const std::optional<std::string>& file, const Neighbourhood& neighbourhood,
                     std::uint64_t seed, const Workers& workers,
                     const std::function<void(const Report&)>& before_fix) {
  const os::Stopwatch watch;
  SubjectSearch search(arguments, puzzle, file);
  search.set_neighbourhood(neighbourhood);
  search.load_first_cases();
  search.watch_variables();
  search::Options& options = search.options();
  const std::optional<std::int64_t> given = arguments.count("runs");
  options.workers = workers;
  options.minimize.any_failure = true;
  const bool fixes = arguments.has("fix") || arguments.has("fix-for");
  // The minute is better spent on the patch than on shrinking a hang.
  if (fixes && !arguments.has("shrink-for")) options.minimize.seconds = 6;
  // The first cases take a fifth of a second to make, and so does trying the toolchain.
  const std::future<void> first_cases = std::async(std::launch::async, [&] {
    if (puzzle->is_default()) puzzle->cases->suite();
  });
  search::SystemUnderTest& subject = search.subject();
  const std::vector<std::string> notes_of_the_build = subject.runner().notes();
  const search::Extent extent = search::default_extent(*puzzle, subject.runner());
  options.seconds = arguments.seconds("for").value_or(given ? kForever : extent.seconds);
  const std::int64_t runs = std::min(given.value_or(arguments.has("for") ? kEndless : extent.cases),
                                     puzzle->cases->count());

  search::Result result = search::check(subject, seed, runs, options);
  const std::int64_t searched = result.runs - std::ssize(options.remembered) -
                                std::ssize(options.tests) - result.evidence.large_runs;
  const search::CaseCounts counts = result.evidence.counts.value_or(search::CaseCounts{});
  if (!result.counterexample && runs != kEndless && searched + counts.skipped() < runs) {
    result.notes.push_back(
        tr("The search stopped after {}; --for gives it longer.", duration_text(options.seconds)));
  }
  Report report = search.finish(std::move(result), seed);
  report.for_a_judge = notes_of_the_build;
  const std::optional<search::Counterexample>& found = report.result.counterexample;
  report.wording.extent = found ? tr("on case {} (seed {})", grouped(found->found_after), seed)
                                : tr("on {} (seed {})", counted(report.result.runs, "case"), seed);
  report.wording.meaning = meaning_of_pass(puzzle, report.result, searched);
  if (file && may_solve_another_puzzle(report, options)) {
    const std::string note = puzzle->explainer->note_on_stranger(*subject.runner().source());
    if (!note.empty()) report.result.notes.push_back(note);
  }
  try {
    if (arguments.has("coverage")) add_coverage(report, search, arguments, runs);
    if (fixes && !found) report.more_keys = {{"fix", Json()}, {"suspects", Json::array()}};
    if (fixes && found && !report.result.interrupted) {
      auto model = may_borrow(arguments) ? learn_from_reference(report, search) : nullptr;
      if (before_fix) before_fix(report);
      add_repair(report, search, std::move(model),
                 arguments.seconds("fix-for").value_or(std::max(60 - watch.seconds(), 30.0)));
    }
  } catch (const Interrupted&) {  // The verdict stands without them.
    report.result.interrupted = true;
  }
  report.seconds = watch.seconds();
  return report;
}

Report check_one_of_many(const Arguments& arguments, const search::SharedPuzzle& puzzle,
                         const std::string& file, const Neighbourhood& neighbourhood,
                         std::uint64_t seed, int jobs) {
  using Kind = Report::Completion::Kind;
  Report report{.subject = file, .puzzle = puzzle};
  const auto naming_it = [&](const std::string& message) {
    return message.find(file) == std::string::npos ? file + ": " + message : message;
  };
  try {
    report = check_subject(arguments, puzzle, file, neighbourhood, seed, {jobs});
  } catch (const Interrupted& error) {
    report.result.interrupted = true;
    report.completion.detail = error.what();
  } catch (const BuildError& error) {
    report.completion = {Kind::does_not_build, error.what()};
  } catch (const InputError& error) {
    report.completion = {Kind::bad_input, naming_it(error.what())};
  } catch (const std::runtime_error& error) {
    report.completion = {Kind::harness_failed, naming_it(error.what())};
  }
  report.name = file;
  report.result.observations = std::vector<search::Observation>();
  return report;
}

}  // namespace snakecheck::cli
