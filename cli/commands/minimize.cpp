#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/commands/subject.h"
#include "cli/input.h"
#include "cli/language.h"
#include "os/messages.h"
#include "report/text.h"
#include "search/check.h"

namespace snakecheck::cli {
namespace {

ExitCode run_minimize(const Arguments& arguments) {
  const std::optional<std::string> input = arguments.text("input");
  if (!input) throw InputError("minimize needs --input FILE");
  require_report_files(arguments);
  const search::SharedPuzzle puzzle = choose_puzzle(arguments);
  const search::Input given = load_input(*puzzle, *input);
  SubjectSearch search(arguments, puzzle, only_operand(arguments));
  search.watch_variables();
  Report report = search.finish(search::minimize(search.subject(), given, search.options()),
                                arguments.unsigned_number("seed", 0, UINT64_MAX));
  report.wording.extent = tr("on {}", *input);
  report.wording.meaning = !puzzle->answers_are_numbers
                               ? tr("Its answer is right, so there is nothing to shrink.")
                               : tr("It answers {}, which is right, so there is nothing to shrink.",
                                    search::answer_to(*puzzle, given));
  return deliver(report, arguments, print_report);
}

}  // namespace

Command minimize_command() {
  return {"minimize",
          "[FILE]",
          "Shrink an input that a solution fails on, keeping the verdict.",
          "minimize solution.cpp --input big.in",
          with_subject_options({{"input", "FILE", "the failing input, or - for standard input"},
                                kJunit,
                                kIdleSeed,
                                kLang}),
          run_minimize};
}

}  // namespace snakecheck::cli
