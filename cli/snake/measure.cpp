#include "puzzles/snake/evidence/measure.h"

#include <fmt/format.h>

#include "cli/commands/options.h"
#include "cli/puzzles.h"
#include "generators/enumerate.h"
#include "puzzles/snake/exposure.h"
#include "report/terminal.h"

namespace snakecheck::cli {
namespace {

ExitCode run_measure(const Arguments& arguments) {
  const std::int64_t runs = arguments.count("runs").value_or(20'000);
  const auto seeds = static_cast<int>(arguments.count("seeds", 1, 1000).value_or(5));
  const auto size = static_cast<int>(arguments.count("size", kMinSize, 14).value_or(11));
  const search::WrongSolution* only = fault_of(arguments, *default_puzzle());
  const Workers workers = workers_of(arguments);
  const std::optional<fuzz::Programs> programs =
      fuzz::find_programs(arguments.program().name, default_puzzle());
  if (!programs) print_error_line(std::string("fuzzing was skipped: ") + fuzz::kNeedsClang);
  const std::vector<Measure> columns = measures(runs, programs, arguments.has("compare"));
  std::string header = fmt::format("| {:<22} |", "fault");
  std::string rule = "|" + std::string(24, '-') + "|----------:|";
  for (const Measure& column : columns) {
    header += fmt::format(" {:>9} |", column.title);
    rule += "----------:|";
  }
  print_line(fmt::format(
      "Medians over seeds 1 to {}: runs to the first failure, and sizes.\n\n{}   minimum |\n{}",
      seeds, header, rule));
  for (const Fault& fault : faults()) {
    if (only != nullptr && only->mistake.name != fault.name) continue;
    std::string row = fmt::format("| {:<22} |", fault.name);
    for (const Measure& column : columns) {
      show_status(fmt::format("{}: {}", fault.name, column.title));
      const Figure count = median_of(column, fault, seeds);
      row += fmt::format(" {:>9} |", count ? grouped(*count) : ">" + grouped(runs));
    }
    const std::optional<int> minimum = snake::smallest_size(fault, size, workers);
    print_line(fmt::format("{} {:>9} |", row, minimum ? grouped(*minimum) : ">" + grouped(size)));
  }
  return kNothingFound;
}

}  // namespace

Command measure_command() {
  return {"measure",
          "",
          "Tabulate how soon each search exposes each planted fault, and how small it gets.",
          "measure --compare",
          {kFault,
           {"runs", "N", "give a search up after this many runs (default: 20000)"},
           {"seeds", "N", "take the median over seeds 1 to N (default: 5)"},
           {"size", "S", "look for true minima up to this size (default: 11)"},
           {"compare", "", "also fuzz with bytes only, and with the mutator but no state feedback"},
           kJobs},
          run_measure};
}

}  // namespace snakecheck::cli
