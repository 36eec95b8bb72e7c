#include "puzzles/snake/evidence/verify.h"

#include <algorithm>

#include <fmt/format.h>

#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/commands/saving.h"
#include "cli/commands/subject.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "report/terminal.h"
#include "report/text.h"

namespace snakecheck::cli {
namespace {

// Returns its status.
const char* describe(Report& part, const std::string& what) {
  const char* status = part.status() == Report::Status::failed ? "FAILED" : "ok";
  if (part.status() == Report::Status::skipped) status = "skipped";
  part.wording.extent = what;
  part.more_keys = {{"status", status}, {"detail", what}};
  return status;
}

void print_part(const Report& part, std::string_view status) {
  print(fmt::format("{:<8}", status), status == "ok" ? Tone::good : Tone::bad);
  print_line(fmt::format("{:<12}{}", part.name, part.wording.extent));
}

Report illustrated(Report report) {
  report.puzzle = default_puzzle();
  if (const std::optional<search::Counterexample>& found = report.result.counterexample) {
    report.explanation.illustration = illustrate(*report.puzzle, found->trial);
  }
  return report;
}

Report::Completion completion_of(const Verification& check) {
  using Kind = Report::Completion::Kind;
  if (check.skipped) return {Kind::skipped};
  if (check.verdict == Verdict::pass) return {};
  return {Kind::failed, check.account, check.verdict};
}

std::string faults_text(const CaughtFaults& caught) {
  std::string names;
  for (std::size_t i = 0; i < faults().size(); ++i) {
    const std::string entry = fmt::format("{} ({})", faults()[i].name, caught.cases[i]);
    const bool fits = names.size() - names.rfind('\n') + entry.size() < 76;
    names += (names.empty() ? "" : fits ? ", " : ",\n") + entry;
  }
  return fmt::format("{}\nFor example, {}: {}\n{}", indented(names, "        "),
                     caught.example->name, caught.example->mistake,
                     counterexample_text(illustrated({.subject = "", .result = caught.shrunk})));
}

ExitCode run_verify(const Arguments& arguments) {
  const os::Stopwatch watch;
  require_report_files(arguments);
  const bool as_text = !arguments.has("json");
  const search::SharedPuzzle puzzle = choose_puzzle(arguments);
  SubjectSearch search(arguments, puzzle, std::nullopt);
  search.load_first_cases();
  const std::uint64_t seed = seed_of(arguments);
  Report whole{.subject = search.subject().runner().name(),
               .puzzle = puzzle,
               .seed = seed,
               .parts_key = "checks"};
  if (as_text)
    print(fmt::format("Verifying {} against the oracle (seed {})\n\n", whole.subject, seed));
  const auto tell = [&](const Verification& check) {
    Report part = illustrated({.subject = whole.subject,
                               .name = check.name,
                               .result = check.result,
                               .completion = completion_of(check)});
    const char* status = describe(
        part, check.skipped ? check.what
                            : fmt::format("{}: {}", counted(check.result.runs, "run"), check.what));
    if (as_text) print_part(part, status);
    if (part.status() == Report::Status::failed && whole.status() != Report::Status::failed) {
      if (part.result.counterexample) save_counterexample(part, arguments, {});
      if (as_text) print_line("\n" + failure_text(part));
    }
    whole.add(std::move(part));
    os::throw_if_interrupted();
  };
  verify(search.subject(), seed, fuzz::find_programs(arguments.program().name, default_puzzle()),
         search.options(), tell);

  const CaughtFaults caught = catch_faults(seed, search.options().workers);
  Report& part = whole.parts.emplace_back(Report{.subject = "planted faults",
                                                 .name = "faults",
                                                 .puzzle = puzzle,
                                                 .result = {std::ssize(faults())}});
  describe(part, fmt::format("all {} planted faults caught, each within {} (in brackets):",
                             faults().size(), counted(std::ranges::max(caught.cases), "case")));
  return deliver(whole, arguments, [&](const Report& report) {
    print_part(part, "ok");
    print(faults_text(caught) + "\n");
    print(verdict_word(report), report.exit_code() == kNothingFound ? Tone::good : Tone::bad);
    print_line(fmt::format(
        ": {} of {} in {}, {} failed{}; all {} planted faults caught.",
        counted(report.result.runs, "run"), report.subject, duration_text(watch.seconds()),
        counted(report.count(Report::Status::failed), "check"),
        report.count(Report::Status::skipped) > 0 ? ", fuzzing skipped" : "", faults().size()));
  });
}

}  // namespace

Command verify_command() {
  return {"verify",
          "",
          "Run every kind of check on the simulator, and show that the harness can fail.",
          "verify --seed 7",
          {kJunit, kTests, kSeed, kJobs, kJson},
          run_verify};
}

}  // namespace snakecheck::cli
