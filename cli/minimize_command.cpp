#include "cli/input.h"
#include "cli/options.h"
#include "cli/report.h"
#include "cli/terminal.h"

namespace snakecheck::cli {
namespace {

ExitCode run(const Arguments& arguments) {
  const std::optional<std::string> input = arguments.text("input");
  if (!input) throw InputError("minimize needs --input FILE");
  const Case game = load_case(input);
  const MinimizeOptions options = minimize_options_of(arguments);
  const std::optional<std::string> file = only_operand(arguments);
  const Contender contender = contender_of(arguments, file);
  const Report report(arguments, file, contender,
                      check_one(contender, game, options, crew_of(arguments)));
  if (arguments.has("json")) {
    print_line(report.json(arguments.unsigned_number("seed", 0, UINT64_MAX)).text());
  } else {
    report.print("on " + *input, "It gets this input right, so there is nothing to shrink.");
  }
  return report.exit_code();
}

}  // namespace

Command minimize_command() {
  return {"minimize",
          "[FILE]",
          "Shrink an input that a solution fails on, keeping the verdict.",
          "minimize solution.cpp --input big.in",
          with_subject_options(
              {{"input", "FILE", "the failing input, or - for standard input"}, kIdleSeed}),
          run};
}

}  // namespace snakecheck::cli
