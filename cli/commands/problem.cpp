#include "cli/commands/problem.h"

#include <unistd.h>

#include <fmt/format.h>
#include <re2/re2.h>

#include "cli/input.h"
#include "os/descriptor.h"
#include "snake/engines.h"
#include "snake/input.h"
#include "snake/puzzle.h"
#include "subjects/languages.h"

namespace snakecheck::cli {
namespace {

Source program_in(const char* flag, const std::string& file) {
  try {
    language_of(file);
    return read_source(file);
  } catch (const InputError& error) {
    throw InputError(fmt::format("--{}: {}", flag, error.what()));
  }
}

problem::Leniency tolerance_of(const Arguments& arguments) {
  double tolerance = 0;
  if (!RE2::FullMatch(arguments.text("tolerance").value(), R"((\d*\.?\d+(?:[eE][-+]?\d{1,2})?))",
                      &tolerance)) {
    arguments.refuse("tolerance", "a number such as 1e-6");
  }
  return {.absolute = tolerance, .relative = tolerance};
}

// A flag takes the place of what the folder has for that job.
void take_programs(const Arguments& arguments, problem::Definition& definition) {
  if (const auto file = arguments.text("oracle")) definition.oracle = program_in("oracle", *file);
  if (arguments.has("generator")) definition.generators.clear();
  for (const std::string& file : arguments.all("generator")) {
    definition.generators.push_back(program_in("generator", file));
  }
  if (const auto file = arguments.text("checker")) {
    definition.checker = problem::Checker{program_in("checker", *file)};
  }
  if (const auto file = arguments.text("validator")) {
    definition.validators = {program_in("validator", *file)};
    definition.validates_every_case = true;
  }
  if (arguments.has("tolerance")) {
    if (arguments.has("checker")) throw InputError("give --checker or --tolerance, not both");
    definition.checker.reset();
    definition.leniency = tolerance_of(arguments);
  }
}

problem::Definition definition_of(const Arguments& arguments) {
  problem::Definition definition;
  const std::optional<std::string> folder = arguments.text("problem");
  if (folder) definition = problem::read_problem_folder(*folder);
  take_programs(arguments, definition);
  if (!folder) {
    definition.identity = std::filesystem::canonical(definition.oracle.value().path);
    definition.name = definition.identity.filename();
  } else if (!definition.has_own_cases()) {
    throw InputError(*folder + " has no generator and no tests: give --generator FILE");
  } else if (!definition.oracle && (definition.tests.empty() || !definition.generators.empty())) {
    throw InputError(*folder +
                     " has no reference solution in a known language: give --oracle FILE");
  }
  definition.oracle_seconds = arguments.seconds("oracle-limit");
  problem::supply_testlib(definition, arguments.text("testlib"));
  return definition;
}

Problem snake_for(const Arguments& arguments) {
  for (const Option& option : problem_options()) {
    if (!arguments.has(std::string(option.name))) continue;
    throw InputError(fmt::format("--{} needs --oracle FILE or --problem DIR", option.name));
  }
  // Our simulator screens the answers of any subject but itself.
  const bool has_other_subject =
      !arguments.operands().empty() || arguments.has("cmd") || arguments.has("fault");
  const bool tests_our_simulator = !has_other_subject && is_bitset_simulator(default_subject());
  return {tests_our_simulator ? snake::puzzle_by_oracle() : snake::screened_puzzle()};
}

}  // namespace

const Options& problem_options() {
  static const Options options{
      {"problem", "DIR", "another puzzle: a folder of testcase.ac, or a Kattis package"},
      {"oracle", "FILE",
       "another puzzle's reference solution; alone, other rules for Snake's inputs"},
      {"generator", "FILE", "writes one input, given a seed; may be repeated", true},
      {"checker", "FILE",
       "judges where several answers are right: INPUT OUTPUT ANSWER, as testlib's"},
      {"validator", "FILE", "exits with 0 or 42 if its input is legal"},
      {"tolerance", "EPS", "allow this absolute or relative error in each number"},
      {"testlib", "FILE", "testlib.h, if it is not beside or above the programs"},
      {"oracle-limit", "TIME",
       "skip a case that takes the oracle longer (default: twice the time limit)"}};
  return options;
}

Problem problem_of(const Arguments& arguments) {
  if (!arguments.has("oracle") && !arguments.has("problem")) return snake_for(arguments);
  const auto puzzle =
      std::make_shared<const problem::Puzzle>(definition_of(arguments), snake::screened_puzzle());
  return {puzzle, {.name = puzzle->name(), .is_snake = false}, puzzle};
}

search::Input load_input(const Problem& problem, const std::string& file) {
  if (!problem.users || problem.users->own_inputs() == nullptr)
    return snake::input_of(load_case(file));
  constexpr std::size_t kTooLong = problem::kMostBytes + 1;
  try {
    return problem.puzzle->read(file == "-"
                                    ? os::read_up_to(STDIN_FILENO, kTooLong, "standard input")
                                    : os::read_file(file, kTooLong));
  } catch (const search::UnreadableInput& error) {
    throw InputError(fmt::format("{}: {}", file == "-" ? "<stdin>" : file, error.what()));
  }
}

}  // namespace snakecheck::cli
