#include <fmt/core.h>

#include "cli/options.h"
#include "cli/report.h"
#include "cli/terminal.h"
#include "os/errors.h"
#include "props/exhaust.h"

namespace snakecheck::cli {
namespace {

// Each size has about seven times the cases of the one before.
constexpr int kLargestSize = 30;

ExitCode run(const Arguments& arguments) {
  const std::optional<std::int64_t> size = arguments.count("size", kMinSize, kLargestSize);
  if (!size) throw InputError("exhaust needs --size S, where a case's size is N + K + L");
  const Part shard = shard_of(arguments);
  const MinimizeOptions options = minimize_options_of(arguments);
  const Crew crew = crew_of(arguments);
  const std::optional<std::string> file = only_operand(arguments);
  const Contender contender = contender_of(arguments, file);
  const Report report(arguments, file, contender,
                      {exhaust(contender, static_cast<int>(*size), shard, options, crew)});
  const CheckResult& result = report.result();
  if (arguments.has("json")) {
    print_line(
        report.json(arguments.unsigned_number("seed", 0, UINT64_MAX)).set("size", *size).text());
  } else {
    report.print(
        result.counterexample ? "on case " + grouped(result.counterexample->found_after)
                              : "on " + counted(result.runs, "case"),
        fmt::format("That is {}every case up to size {} with its apples in reading order and\n"
                    "no turn after the end.",
                    shard.count > 1 ? "shard " + *arguments.text("shard") + " of " : "", *size));
  }
  return report.exit_code();
}

}  // namespace

Command exhaust_command() {
  return {"exhaust",
          "[FILE]",
          "Try every case up to a size, smallest first.",
          "exhaust --size 12",
          with_subject_options({{"size", "S", "the largest N + K + L to try"}, kShard, kIdleSeed}),
          run};
}

}  // namespace snakecheck::cli
