#include "search/check.h"

#include <fmt/format.h>

#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/commands/subject.h"
#include "cli/report/text.h"
#include "cli/terminal.h"
#include "generators/suite.h"
#include "os/clock.h"
#include "os/errors.h"

namespace snakecheck::cli {
namespace {

// Without --runs or --for, so that a solution that cannot be kept warm still gets a verdict.
constexpr double kDefaultSeconds = 60;

std::string meaning_of_pass(const Result& result) {
  std::string text =
      result.runs < std::ssize(suite())
          ? "That was only part of the suite that reaches every limit."
          : fmt::format(
                "Tried: {} cases that reach every limit and ending, then the smallest "
                "cases, then random walks.",
                suite().size());
  if (result.evidence.audited_runs > 0) {
    text += fmt::format("\n{} of them, of every kind, also passed in fresh processes.",
                        grouped(result.evidence.audited_runs));
  }
  if (result.evidence.sanitized_runs > 0) {
    text += fmt::format("\nThe first {} also ran clean under ASan and UBSan.",
                        grouped(result.evidence.sanitized_runs));
  }
  return text + "\nThis is evidence, not a proof.";
}

Report check_subject(const Arguments& arguments, const std::optional<std::string>& file,
                     std::uint64_t seed) {
  const os::Stopwatch watch;
  SubjectSearch search(arguments, file, true);
  SearchOptions& options = search.options();
  const std::optional<std::int64_t> given = arguments.count("runs");
  options.seconds = arguments.seconds("for").value_or(given ? kForever : kDefaultSeconds);
  options.minimize.any_failure = true;
  Runner& runner = search.runner();
  const std::int64_t runs =
      given.value_or(arguments.has("for") ? kEndless : runner.can().default_cases);
  Result result = check(runner, seed, runs, options);
  if (!result.counterexample && runs != kEndless && result.runs < runs) {
    result.notes.push_back(fmt::format("The search stopped after {}; --for gives it longer.",
                                       duration_text(options.seconds)));
  }
  Report report = search.report_of(std::move(result), seed);
  const std::optional<Counterexample>& found = report.result.counterexample;
  report.extent = found ? fmt::format("on case {} (seed {})", grouped(found->found_after), seed)
                        : fmt::format("on {} (seed {})", counted(report.result.runs, "case"), seed);
  report.meaning = meaning_of_pass(report.result);
  report.seconds = watch.seconds();
  return report;
}

void print_row(const Report& report) {
  const Result& result = report.result;
  std::string_view word = verdict_word(report);
  std::string remark = counted(result.runs, "case");
  if (result.counterexample) {
    remark = fmt::format("size {}, {}", size_of(result.counterexample->game), report.saved);
  } else if (report.status() == Report::Status::no_verdict) {
    if (report.trouble == kBadInput && result.runs == 0) word = "does-not-build";
    remark = "see standard error";
  }
  print(fmt::format("{:<20}", word), word == "pass" ? Tone::good : Tone::bad);
  print_line(fmt::format("{}  ({})", report.subject, remark));
  const std::string margin(22, ' ');
  if (report.diagnosis) print(indented(mistake_text(*report.diagnosis), margin));
  for (const std::string& note : notes_of(report)) print(indented(note, margin));
}

// One file that does not build must not cost the others their verdict.
ExitCode check_class(const Arguments& arguments, std::uint64_t seed) {
  Report whole{.subject = "solutions", .seed = seed, .parts_key = "results"};
  for (const std::string& file : arguments.operands()) {
    Report report{file};
    try {
      report = check_subject(arguments, file, seed);
    } catch (const InputError& error) {
      report.trouble = kBadInput;
      report.detail = error.what();
    }
    report.name = file;
    if (report.status() == Report::Status::no_verdict) print_error_line(report.detail);
    if (!arguments.has("json")) print_row(report);
    whole.add(std::move(report));
    if (whole.result.interrupted) break;
  }
  return deliver(whole, arguments, [&](const Report& report) {
    print_line(fmt::format("\n{} of {} pass, which is evidence, not a proof (seed {})",
                           report.count(Report::Status::passed), report.parts.size(), seed));
  });
}

ExitCode run(const Arguments& arguments) {
  const std::uint64_t seed = seed_of(arguments);
  if (arguments.operands().size() <= 1) {
    return deliver(check_subject(arguments, only_operand(arguments), seed), arguments,
                   print_report);
  }
  // A bad flag is the user's mistake, not each file's.
  SubjectSearch(arguments, only_operand(arguments), true).options();
  arguments.count("runs");
  arguments.seconds("for");
  return check_class(arguments, seed);
}

}  // namespace

Command check_command() {
  return {
      "check",
      "[FILE...]",
      "Find and minimize a counterexample to a solution. Several files give one table.",
      "check solution.py",
      with_subject_options(
          {{"runs", "N", "cases to search (default: by language, about 10s' worth, within 60s)"},
           {"for", "TIME", "search for this long instead"},
           kTests,
           kNoRemembered,
           kSeed}),
      run};
}

}  // namespace snakecheck::cli
