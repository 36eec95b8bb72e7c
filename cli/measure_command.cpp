#include <algorithm>

#include <fmt/core.h>

#include "cli/options.h"
#include "cli/terminal.h"
#include "fuzz/race.h"
#include "generators/profiles.h"
#include "props/check.h"
#include "props/strength.h"

namespace snakecheck::cli {
namespace {

using Count = std::optional<std::int64_t>;  // Nothing where the search gave up.

struct Column {
  std::string title;
  std::function<Count(const Fault&, int seed)> measure;
};

Count count_of(const Found& found) { return found.failure ? Count(found.runs) : std::nullopt; }

Found drawn_failure(const Fault& fault, std::string_view profile, int seed, std::int64_t runs) {
  return first_failure(
      fault, [&](std::int64_t i) { return find_profile(profile)->draw(seed, i); }, runs);
}

std::vector<Column> columns_of(const Arguments& arguments, std::int64_t runs) {
  std::vector<Column> columns;
  for (const char* profile : {"uniform", "swarm"}) {
    columns.push_back({profile, [=](const Fault& fault, int seed) {
                         return count_of(drawn_failure(fault, profile, seed, runs));
                       }});
  }
  columns.push_back({"check", [=](const Fault& fault, int seed) {
                       return count_of(first_failure(
                           fault, [&](std::int64_t i) { return search_case(seed, i); }, runs));
                     }});
  const std::optional<fuzz::Programs> programs = fuzz::find_programs(arguments.program().name);
  if (!programs) print_error_line(std::string("fuzzing was skipped: ") + fuzz::kNeedsClang);
  for (const std::string guidance : {"bytes", "mutator", "state"}) {
    if (!programs || (guidance != "state" && !arguments.has("compare"))) continue;
    columns.push_back(
        {guidance == "state" ? "fuzzing" : guidance, [=](const Fault& fault, int seed) {
           return fuzz::executions_to_expose(*programs, std::string(fault.name), guidance, seed,
                                             runs);
         }});
  }
  // From swarm cases, which differ from seed to seed as the suite's do not.
  columns.push_back({"minimized", [=](const Fault& fault, int seed) -> Count {
                       const Found found = drawn_failure(fault, "swarm", seed, runs);
                       return found.failure ? Count(minimized_size(fault, *found.failure))
                                            : std::nullopt;
                     }});
  return columns;
}

Count median(const Column& column, const Fault& fault, int seeds) {
  std::vector<std::int64_t> counts;
  int misses = 0;
  for (int seed = 1; seed <= seeds && misses < (seeds + 1) / 2; ++seed) {
    show_status(fmt::format("{}: {}, seed {}", fault.name, column.title, seed));
    const Count count = column.measure(fault, seed);
    count ? counts.push_back(*count) : void(++misses);
  }
  std::ranges::sort(counts);
  return std::ssize(counts) > seeds / 2 ? Count(counts[seeds / 2]) : std::nullopt;
}

ExitCode run(const Arguments& arguments) {
  const std::int64_t runs = arguments.count("runs").value_or(20'000);
  const auto seeds = static_cast<int>(arguments.count("seeds", 1, 1000).value_or(5));
  const auto size = static_cast<int>(arguments.count("size", kMinSize, 14).value_or(11));
  const Fault* only = fault_of(arguments);
  const Crew crew = crew_of(arguments);
  const std::vector<Column> columns = columns_of(arguments, runs);
  std::string header = fmt::format("| {:<22} |", "fault");
  std::string rule = "|" + std::string(24, '-') + "|----------:|";
  for (const Column& column : columns) {
    header += fmt::format(" {:>9} |", column.title);
    rule += "----------:|";
  }
  print_line(fmt::format(
      "Medians over seeds 1 to {}: runs to the first failure, and sizes.\n\n{}   minimum |\n{}",
      seeds, header, rule));
  for (const Fault& fault : faults()) {
    if (only != nullptr && only != &fault) continue;
    std::string row = fmt::format("| {:<22} |", fault.name);
    for (const Column& column : columns) {
      const Count count = median(column, fault, seeds);
      row += fmt::format(" {:>9} |", count ? grouped(*count) : ">" + grouped(runs));
    }
    const std::optional<int> minimum = true_minimum(fault, size, crew);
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
          run};
}

}  // namespace snakecheck::cli
