#include <algorithm>

#include <fmt/format.h>

#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/commands/subject.h"
#include "os/clock.h"
#include "props/property_search.h"
#include "report/terminal.h"
#include "report/text.h"

namespace snakecheck::cli {
namespace {

// So that a program's properties end within a minute, unless --cases says otherwise.
constexpr double kSecondsForEach = 6;
constexpr double kSecondsToBeginIn = 35;

// A whole name means that property alone, though it be part of another's.
std::vector<search::Property> chosen_properties(const Arguments& arguments,
                                                const search::SharedPuzzle& puzzle) {
  const std::string filter = arguments.text("filter").value_or("");
  std::vector<search::Property> chosen;
  for (const search::Property& property : puzzle->properties) {
    if (property.name == filter) return {property};
    if (property.name.find(filter) != std::string_view::npos) chosen.push_back(property);
  }
  if (chosen.empty()) arguments.refuse("filter", "part of a name that --list shows");
  return chosen;
}

std::string replay_command(const Arguments& arguments, const Report& part, std::int64_t cases) {
  os::Arguments words = subject_words(arguments, only_operand(arguments));
  words.insert(words.begin(), {arguments.program().path, "props"});
  words.insert(words.end(), {"--filter", part.name, "--seed", std::to_string(*part.seed), "--cases",
                             std::to_string(cases)});
  if (const auto tests = arguments.text("tests")) words.insert(words.end(), {"--tests", *tests});
  return os::join_command(words);
}

void print_part(const Report& part) {
  if (part.status() == Report::Status::skipped)
    return print_line(fmt::format("skip  {:<42}{}", part.name, part.completion.detail));
  const bool passed = part.status() == Report::Status::passed;
  const char* failure = part.status() == Report::Status::unconfirmed ? "?   " : "FAIL";
  print(passed ? "ok  " : failure, passed ? Tone::good : Tone::bad);
  const std::optional<search::Counterexample>& found = part.result.counterexample;
  print_line(fmt::format(
      "  {:<42}{}", part.name,
      found ? fmt::format("{} on case {}", verdict_word(part), grouped(found->found_after))
            : counted(part.result.runs, "case")));
  if (!passed) print_line("\n" + failure_text(part));
}

void print_totals(const Report& report) {
  using enum Report::Status;
  print("\n");
  for (const std::string& note : notes_of(report)) print(field("note", note));
  if (const std::uint64_t reached = report.result.evidence.reached; reached != 0) {
    const std::vector<std::string> missed = search::names_of_kinds(*report.puzzle, ~reached);
    const std::size_t all = report.puzzle->traits.kind_names.size();
    std::string text = fmt::format("{} of {} limits and endings", all - missed.size(), all);
    for (const std::string_view name : missed) text += fmt::format("\nnot: {}", name);
    print(field("reached", text));
  }
  if (report.count(unconfirmed) > 0)
    print(fmt::format("{} unconfirmed, ", report.count(unconfirmed)));
  print_line(fmt::format("{} passed, {} failed, {} skipped: {} (seed {})", report.count(passed),
                         report.count(failed), report.count(skipped), report.subject,
                         *report.seed));
}

Report part_of(SubjectSearch& search, const PropertyRun& run, std::uint64_t seed) {
  using Kind = Report::Completion::Kind;
  Report part = search.finish(run.result, seed);
  part.name = run.name;
  part.seconds = run.seconds;
  if (!run.skipped.empty()) {
    part.completion = {Kind::skipped, run.skipped};
    part.result.notes.clear();
  } else if (!run.model_failure.empty()) {
    part.completion = {Kind::failed, run.model_failure, Verdict::wrong_answer};
  }
  return part;
}

void add_part(Report& whole, Report part) {
  whole.result.add_notes(part.result.notes);
  whole.result.evidence.remembered += part.result.evidence.remembered;
  whole.result.evidence.remembered_fails |= part.result.evidence.remembered_fails;
  whole.add(std::move(part));
}

ExitCode run_props(const Arguments& arguments) {
  const search::SharedPuzzle puzzle = choose_puzzle(arguments);
  const std::vector<search::Property> chosen = chosen_properties(arguments, puzzle);
  if (arguments.has("list")) {
    for (const search::Property& property : chosen) print_line(property.name);
    return kNothingFound;
  }
  require_report_files(arguments);
  const os::Stopwatch watch;
  const std::uint64_t seed = seed_of(arguments);
  const std::optional<std::int64_t> given = arguments.count("cases");
  SubjectSearch search(arguments, puzzle, only_operand(arguments));
  search.load_first_cases();
  Runner& runner = search.subject().runner();
  const auto applies = [&](const search::Property& one) { return one.why_skipped(runner).empty(); };
  if (std::ranges::none_of(chosen, applies)) {
    arguments.refuse("filter", "a property that applies to the subject");
  }
  const std::int64_t cases =
      given.value_or(std::max<std::int64_t>(search::default_extent(*puzzle, runner).cases / 5, 1));
  const bool timed = !given && runner.kind() == Runner::Kind::program;
  if (timed) search.options().seconds = kSecondsForEach;
  if (timed && !arguments.has("shrink-for")) search.options().minimize.seconds = kSecondsForEach;
  Report whole{.subject = runner.name(), .puzzle = puzzle, .seed = seed, .parts_key = "properties"};
  for (const search::Property& property : chosen) {
    PropertyRun run{.name = property.name,
                    .skipped = "the default minute is used up; --cases lifts that"};
    if (!timed || watch.seconds() < kSecondsToBeginIn || whole.parts.empty() ||
        !applies(property)) {
      run = search_property(property, search.subject(), seed, cases, search.options());
    }
    Report part = part_of(search, run, seed);
    if (run.failed()) part.saved.replay_command = replay_command(arguments, part, cases);
    if (!arguments.has("json")) print_part(part);
    add_part(whole, std::move(part));
    if (whole.result.interrupted) break;
  }
  return deliver(whole, arguments, print_totals);
}

}  // namespace

Command props_command() {
  return {"props",
          "[FILE]",
          "Run the property suites, for CI.",
          "props solution.py --junit props.xml",
          with_subject_options(
              {{"cases", "N", "cases for each property (default: by language, within a minute)"},
               {"filter", "TEXT", "run only the properties with this in their name"},
               {"list", "", "list the properties instead"},
               kJunit,
               kTests,
               kNoRemembered,
               kSeed}),
          run_props};
}

}  // namespace snakecheck::cli
