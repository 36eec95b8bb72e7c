#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/commands/subject.h"
#include "cli/input.h"
#include "cli/language.h"
#include "cli/report/text.h"
#include "oracle/oracle.h"
#include "os/messages.h"
#include "search/check.h"

namespace snakecheck::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  const std::optional<std::string> input = arguments.text("input");
  if (!input) throw InputError("minimize needs --input FILE");
  const Case game = load_case(input);
  SubjectSearch search(arguments, only_operand(arguments), false);
  Report report = search.report_of(minimize(search.runner(), game, search.options()),
                                   arguments.unsigned_number("seed", 0, UINT64_MAX));
  report.extent = tr("on {}", *input);
  report.meaning = tr("It answers {}, which is right, so there is nothing to shrink.",
                      oracle::play(game).end_time);
  return deliver(report, arguments, print_report);
}

}  // namespace

Command minimize_command() {
  return {"minimize",
          "[FILE]",
          "Shrink an input that a solution fails on, keeping the verdict.",
          "minimize solution.cpp --input big.in",
          with_subject_options(
              {{"input", "FILE", "the failing input, or - for standard input"}, kIdleSeed, kLang}),
          run};
}

}  // namespace snakecheck::cli
