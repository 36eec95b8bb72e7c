#include <fmt/format.h>

#include "cli/commands/options.h"
#include "cli/commands/output.h"
#include "cli/commands/subject.h"
#include "os/errors.h"
#include "puzzles/snake/cases.h"
#include "report/terminal.h"
#include "report/text.h"

namespace snakecheck::cli {
namespace {

// Each size has about seven times the cases of the one before.
constexpr int kLargestSize = 30;

ExitCode run_exhaust(const Arguments& arguments) {
  const std::optional<std::int64_t> size = arguments.count("size", kMinSize, kLargestSize);
  if (!size) throw InputError("exhaust needs --size S, where a case's size is N + K + L");
  require_report_files(arguments);
  const Part shard = shard_of(arguments);
  const search::SharedPuzzle puzzle = choose_puzzle(arguments);
  SubjectSearch search(arguments, puzzle, only_operand(arguments));
  Report report = search.finish(
      snake::exhaust(search.subject(), static_cast<int>(*size), shard, search.options()),
      arguments.unsigned_number("seed", 0, UINT64_MAX));
  const search::Result& result = report.result;
  report.wording.extent = result.counterexample
                              ? "on case " + grouped(result.counterexample->found_after)
                              : "on " + counted(result.runs, "case");
  report.wording.meaning = fmt::format(
      "That is {}every case up to size {} with its apples in reading order and\n"
      "no turn after the end.",
      shard.count > 1 ? "shard " + *arguments.text("shard") + " of " : "", *size);
  if (result.runs == 0) report.completion.detail = "This shard holds no case: use fewer shards.";
  report.more_keys = {{"size", *size}};
  return deliver(report, arguments, print_report);
}

}  // namespace

Command exhaust_command() {
  return {"exhaust",
          "[FILE]",
          "Try every case up to a size, smallest first.",
          "exhaust --size 12",
          without_puzzle_choice(
              {{"size", "S", "the largest N + K + L to try"}, kJunit, kShard, kIdleSeed}),
          run_exhaust};
}

}  // namespace snakecheck::cli
