#include <algorithm>

#include <fmt/core.h>

#include "cli/options.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "generators/suite.h"
#include "os/errors.h"
#include "os/files.h"

namespace snakecheck::cli {
namespace {

// Without --runs or --for, so that a solution that cannot be kept warm still gets a verdict.
constexpr double kDefaultSeconds = 60;

CheckOptions options_of(const Arguments& arguments) {
  CheckOptions options{seed_of(arguments)};
  const std::optional<std::int64_t> runs = arguments.count("runs");
  options.seconds = arguments.seconds("for").value_or(runs ? kForever : kDefaultSeconds);
  options.runs = runs.value_or(arguments.has("for") ? kEndless : options.runs);
  options.minimize.seconds = minimize_options_of(arguments).seconds;
  return options;
}

Report check_subject(const Arguments& arguments, const std::optional<std::string>& file,
                     const CheckOptions& options, const Crew& crew) {
  const Contender contender = contender_of(arguments, file);
  CheckResult result = check(contender, options, crew);
  if (!result.counterexample && options.runs != kEndless && result.runs < options.runs) {
    result.notes.push_back(fmt::format("The search stopped after {}; --for gives it longer.",
                                       duration_text(options.seconds)));
  }
  return {arguments, file, contender, std::move(result)};
}

void print_report(const Report& report, std::uint64_t seed) {
  const CheckResult& result = report.result();
  std::string tried =
      result.runs < std::ssize(suite())
          ? "That was only part of the suite that reaches every limit."
          : fmt::format(
                "Tried: {} cases that reach every limit and ending, then the smallest "
                "cases, then random walks.",
                suite().size());
  if (result.sanitized_runs > 0) {
    tried += fmt::format("\nThe first {} also ran clean under ASan and UBSan.",
                         grouped(result.sanitized_runs));
  }
  report.print(
      result.counterexample
          ? fmt::format("on case {} (seed {})", grouped(result.counterexample->found_after), seed)
          : fmt::format("on {} (seed {})", counted(result.runs, "case"), seed),
      tried + "\nThis is evidence, not a proof.");
}

std::string table_remark(const Report& report) {
  const CheckResult& result = report.result();
  std::string remark =
      result.counterexample
          ? fmt::format("size {}, {}", size_of(result.counterexample->game), report.saved_file())
          : counted(result.runs, "case");
  if (result.diagnosis) remark += fmt::format("\n{}", result.diagnosis->fault->mistake);
  for (const std::string& note : report.notes()) remark += "\n" + note;
  return remark;
}

void print_row(std::string_view verdict, const std::string& file, std::string_view remark) {
  const std::string_view first = remark.substr(0, remark.find('\n'));
  print(fmt::format("{:<20}", verdict), verdict == "pass" ? Tone::good : Tone::bad);
  print(fmt::format(
      "{}  ({})\n{}", file, first,
      indented(remark.substr(std::min(remark.size(), first.size() + 1)), std::string(22, ' '))));
}

// One file that does not build must not cost the others their verdict.
ExitCode check_class(const Arguments& arguments, const CheckOptions& options, const Crew& crew) {
  Result whole;
  Json rows = Json::array();
  int passed = 0;
  int broken = 0;
  for (const std::string& file : arguments.operands()) {
    try {
      const Report report = check_subject(arguments, file, options, crew);
      rows.push(report.json(options.seed));
      whole.runs += report.result().runs;
      if (!whole.counterexample) whole.counterexample = report.result().counterexample;
      passed += report.exit_code() == kNothingFound ? 1 : 0;
      if (!arguments.has("json"))
        print_row(name_of(report.result().verdict()), file, table_remark(report));
    } catch (const InputError& error) {
      ++broken;
      rows.push(Json::object({{"subject", file}, {"verdict", Json()}, {"error", error.what()}}));
      print_error_line(error.what());
      if (!arguments.has("json")) print_row("does-not-build", file, "see standard error");
    }
  }
  Json json = result_json(whole, options.seed).set("results", rows);
  if (broken > 0 && !whole.counterexample) json.set("verdict", Json());
  print_line(arguments.has("json")
                 ? json.text()
                 : fmt::format("\n{} of {} pass, which is evidence, not a proof (seed {})", passed,
                               arguments.operands().size(), options.seed));
  if (whole.counterexample) return kFinding;
  return broken > 0 ? kBadInput : kNothingFound;
}

ExitCode run(const Arguments& arguments) {
  const CheckOptions options = options_of(arguments);
  const Crew crew = crew_of(arguments);
  if (const auto out = arguments.text("out")) os::make_folder(*out);
  if (arguments.operands().size() > 1) return check_class(arguments, options, crew);
  const Report report = check_subject(arguments, only_operand(arguments), options, crew);
  if (arguments.has("json")) {
    print_line(report.json(options.seed).text());
  } else {
    print_report(report, options.seed);
  }
  return report.exit_code();
}

}  // namespace

Command check_command() {
  return {"check",
          "[FILE...]",
          "Find and minimize a counterexample to a solution. Several files give one table.",
          "check solution.py",
          with_subject_options({{"runs", "N", "cases to search (default: 2500, within 60s)"},
                                {"for", "TIME", "search for this long instead"},
                                kSeed}),
          run};
}

}  // namespace snakecheck::cli
