#include "fuzz/targets.h"

#include "fuzz/solution.h"
#include "fuzz/target/contract.h"
#include "os/errors.h"

namespace snakecheck::fuzz {

std::string Programs::text() const {
  return solution ? solution->text() : os::sha1(os::try_read_file(differential).value_or(""));
}

const search::Puzzle& Programs::puzzle_of(const Target& target) const {
  return target.is_solution() ? solution->subject()->puzzle() : *default_puzzle;
}

os::Command Programs::command(const Target& target) const {
  if (!target.is_solution()) {
    // A sanitizer does not start behind a preloaded library.
    return {.arguments = {target.is_reader() ? reader.value() : differential},
            .environment = {std::string(kFaultVariable) + "=" + target.fault, "LD_PRELOAD="},
            // The simulator is linked into this program too, and may use any library.
            .access = {.readable = {"/"}},
            .fixed_addresses = true};
  }
  if (!solution_target) throw InputError(kNeedsClang);
  // This worker runs only our own code, and starts each program through the launcher.
  return {.arguments = {*solution_target},
          .environment = {std::string(kSolutionVariable) + "=" + solution->handover_file().string(),
                          "TMPDIR=" + solution->scratch().string()},
          .author = os::Author::us};
}

os::Command fuzzing_command(const Programs& programs, const Target& target,
                            const std::string& guidance, const std::string& inbox_prefix,
                            const os::Arguments& arguments) {
  os::Command command = programs.command(target);
  command.environment.push_back(std::string(kGuidanceVariable) + "=" + guidance);
  command.environment.push_back(std::string(kInboxVariable) + "=" + inbox_prefix);
  if (!inbox_prefix.empty()) command.access.writable = {os::Path(inbox_prefix).parent_path()};
  // Scaling by time keeps the few 10000-second games from using up the night. Inputs are not
  // reduced: libFuzzer never deletes a file that it has loaded, so every reduction would stay.
  // Each of our mutations is a bold one, so few are stacked.
  // It searches its rare features for each feature of each run, so few may count as rare, and
  // fewest where runs are quick.
  const std::string rarity = target.is_solution() ? "8" : "1";
  const bool has_recipes =
      target.is_solution() && programs.puzzle_of(target).fuzzing.stores_recipes;
  command.arguments.insert(
      command.arguments.end(),
      {has_recipes ? "-max_len=65536" : "-max_len=4096",
       target.is_solution() ? "-timeout=0" : "-timeout=4", "-rss_limit_mb=1024",
       "-report_slow_units=1000", "-entropic_scale_per_exec_time=1",
       "-entropic_feature_frequency_threshold=" + rarity, "-reduce_inputs=0", "-mutate_depth=2",
       "-print_funcs=0", "-artifact_prefix=" + inbox_prefix});
  command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
  return command;
}

std::optional<Programs> find_programs(const std::string& name,
                                      const search::SharedPuzzle& default_puzzle) {
  const os::Path home = os::own_executable().parent_path();
  for (const os::Path& folder : {home, (home / SNAKECHECK_LIBEXEC_FROM_BIN).lexically_normal()}) {
    const Programs programs{
        .differential = os::find_program(folder / (name + "-fuzz")).value_or(""),
        .reader = os::find_program(folder / (name + "-fuzz-reader")),
        .simulator = name == "snakecheck" ? default_puzzle->built_in.name : name,
        .solution_target = os::find_program(folder / (name + "-fuzz-solution")),
        .default_puzzle = default_puzzle};
    if (!programs.differential.empty() || programs.solution_target) return programs;
  }
  return std::nullopt;
}

}  // namespace snakecheck::fuzz
