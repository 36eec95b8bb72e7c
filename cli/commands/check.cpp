#include <unistd.h>

#include "classroom/majority.h"
#include "cli/commands/check_class.h"
#include "cli/commands/check_package.h"
#include "cli/commands/check_subject.h"
#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/commands/subject.h"
#include "cli/language.h"
#include "os/descriptor.h"
#include "os/errors.h"
#include "os/sandbox.h"
#include "report/roster.h"
#include "report/terminal.h"
#include "report/text.h"

namespace snakecheck::cli {
namespace {

ExitCode run_check(const Arguments& arguments) {
  const std::uint64_t seed = seed_of(arguments);
  // A bad flag is the user's mistake, not each file's.
  const search::SharedPuzzle puzzle = choose_puzzle(arguments);
  SubjectSearch(arguments, puzzle, only_operand(arguments)).load_first_cases();
  arguments.count("runs");
  for (const char* flag : {"for", "fix-for"}) arguments.seconds(flag);
  const bool fixes = arguments.has("fix") || arguments.has("fix-for");
  if (fixes && arguments.operands().empty()) throw InputError("--fix needs a solution file");

  const classroom::SolutionFiles solutions =
      classroom::solutions_among(arguments.operands(), arguments.all("exclude"));
  if (arguments.has("list")) {
    for (const std::string& file : solutions.files) {
      arguments.has("null") ? os::write_all(STDOUT_FILENO, file + '\0', "standard output")
                            : print_line(in_one_line(file));
    }
    return kNothingFound;
  }
  require_report_files(arguments);
  const bool wants_roster = arguments.has("csv") || arguments.has("feedback");
  if (wants_roster && solutions.files.empty())
    throw InputError("--csv and --feedback need solution files, or a folder");
  if (arguments.operands().empty() && !arguments.has("cmd") && !puzzle->filed_solutions.empty())
    return check_package(arguments, puzzle, seed);
  const bool is_class = solutions.files.size() > 1 || solutions.files != arguments.operands();
  if (is_class) os::require_confinement("checking a class");
  if (fixes) os::require_confinement("--fix");
  if (!puzzle->traits.judges_outputs && std::ssize(solutions.files) >= classroom::kFewestVoters) {
    return check_class(
        arguments,
        classroom::with_majority(puzzle, solutions,
                                 program_options_of(arguments, solutions.files.front())),
        solutions, seed);
  }
  if (wants_roster || is_class) return check_class(arguments, puzzle, solutions, seed);
  // The counterexample need not wait for the patch.
  bool is_printed = false;
  const Report report = check_subject(arguments, puzzle, only_operand(arguments), {}, seed,
                                      workers_of(arguments), [&](const Report& early) {
                                        is_printed = !arguments.has("json");
                                        if (is_printed) print_report(early);
                                      });
  return deliver(report, arguments, [&](const Report& whole) {
    if (!is_printed) print_report(whole);
    if (is_printed && whole.explanation.repair) print(repair_text(whole));
  });
}

}  // namespace

Command check_command() {
  return {
      "check",
      "[PATH...]",
      "Find and minimize a counterexample to a solution. Several files, or a folder, give one "
      "table.",
      "check solution.py --fix",
      with_subject_options(
          {{"runs", "N", "cases to search (default: by language, about 10s' worth, within 60s)"},
           {"for", "TIME", "search for this long instead, besides building and confirming"},
           {"fix", "", "also look for a small patch that makes it pass"},
           {"fix-for", "TIME", "the time for that (default: 60s in all)"},
           {"coverage", "", "also list the lines and branches that never ran, and write lcov"},
           {"list", "", "only list the solutions that the paths stand for"},
           {"null", "", "with --list, end each name with a zero byte, and escape nothing"},
           {"exclude", "GLOB", "leave these files and folders out; may be repeated", true},
           {"recheck", "", "check a class's files even if they have not changed"},
           {"csv", "FILE", "also write a row for each solution, for a spreadsheet"},
           {"feedback", "DIR", "also write a page for each student"},
           {"borrow", "", "let patches on those pages borrow from the reference"},
           kJunit,
           {"markdown", "FILE", "also write it as Markdown, grouped by mistake"},
           {"html", "FILE", "also write it as one page, grouped by mistake"},
           kTests,
           kNoRemembered,
           kSeed,
           kLang}),
      run_check};
}

}  // namespace snakecheck::cli
