#include "cli/puzzles.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "cli/dispatch.h"
#include "cli/snake/commands.h"
#include "common/encoding.h"
#include "core/simulator.h"
#include "os/messages.h"
#include "puzzles/programs/format/format.h"
#include "puzzles/programs/format/inference.h"
#include "puzzles/programs/puzzle.h"
#include "puzzles/programs/time_limit.h"
#include "puzzles/snake/code_runner.h"
#include "puzzles/snake/engines.h"
#include "puzzles/snake/puzzle.h"
#include "runner/languages.h"
#include "search/tests.h"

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

// A file, with or without arguments after it.
programs::GeneratorProgram generator_in(const std::string& value) {
  std::error_code ignored;
  if (std::filesystem::exists(value, ignored)) return {program_in("generator", value)};
  const os::Arguments words = os::split_command(value);
  return {program_in("generator", words.front()), {words.begin() + 1, words.end()}};
}

search::Leniency tolerance_of(const Arguments& arguments) {
  double tolerance = 0;
  if (!RE2::FullMatch(arguments.text("tolerance").value(), R"((\d*\.?\d+(?:[eE][-+]?\d{1,2})?))",
                      &tolerance)) {
    arguments.refuse("tolerance", "a number such as 1e-6");
  }
  return {.absolute = tolerance, .relative = tolerance, .integers_are_exact = true};
}

// A flag takes the place of what the folder has for that job.
void take_programs(const Arguments& arguments, programs::Definition& definition) {
  if (const auto file = arguments.text("oracle")) {
    definition.references = {program_in("oracle", *file)};
    definition.references_are_accepted = false;
  }
  if (arguments.has("generator")) definition.generators.clear();
  for (const std::string& file : arguments.all("generator")) {
    definition.generators.push_back(generator_in(file));
  }
  if (const auto file = arguments.text("checker")) {
    definition.checkers = {{program_in("checker", *file)}};
  }
  if (const auto file = arguments.text("validator")) {
    definition.validators = {program_in("validator", *file)};
    definition.validator_flags.clear();
    definition.validates_every_case = true;
  }
  if (const auto format = arguments.text("format")) {
    definition.format =
        format->starts_with('@')
            ? plain_text(os::read_file(format->substr(1), programs::kLongestFormat + 1))
            : *format;
    programs::parse_format(definition.format);  // A mistake in it is told before anything is built.
  }
  if (arguments.has("tolerance")) {
    if (arguments.has("checker")) throw InputError("give --checker or --tolerance, not both");
    definition.checkers.clear();
    definition.checker_flags.reset();
    definition.needs_checker = false;
    definition.leniency = tolerance_of(arguments);
  }
}

constexpr const char* kWaysToGiveCases =
    "there is no source of cases. Give one of these:\n"
    "  --format TEXT      the statement's input, such as 'n:1..1000; a[n]:1..1e9'\n"
    "  --generator FILE   a program that writes an input\n"
    "  --validator FILE   a testlib validator, which is run backwards\n"
    "  --tests DIR        inputs, such as the samples\n"
    "  --problem snake    Snake's inputs, under the oracle's rules";

// A folder of that name comes first.
bool names_snake(const Arguments& arguments) {
  return arguments.text("problem") == "snake" && !std::filesystem::is_directory("snake");
}

bool gives_another_puzzle(const Arguments& arguments) {
  return arguments.has("oracle") || arguments.has("generator") || arguments.has("format") ||
         (arguments.has("validator") && !names_snake(arguments)) ||
         (arguments.has("problem") && !names_snake(arguments));
}

// The commands that are given their inputs.
bool needs_no_cases(const Arguments& arguments) {
  return arguments.command() == "solve" || arguments.command() == "validate" ||
         arguments.has("input") || arguments.command() == "grade";
}

// Large tests would say little more, and take long.
void guess_format(programs::Definition& definition) {
  constexpr std::uintmax_t kLongest = 100'000;
  std::vector<std::string> inputs;
  for (const search::TestFile& test : definition.tests) {
    if (std::filesystem::file_size(test.input) <= kLongest)
      inputs.push_back(plain_text(os::read_file(test.input)));
  }
  definition.format = programs::infer_format(inputs).value_or("");
  definition.is_format_guessed = true;
  definition.notes.push_back(
      definition.format.empty() ? tr("No format fits all the tests, so a pass rests on them alone.")
                                : tr("This format was guessed from the tests. Correct it, and give "
                                     "it to confirm failures and reach the limits:\n{}",
                                     os::join_command({"--format", definition.format})));
}

void add_given_inputs(const Arguments& arguments, programs::Definition& definition) {
  if (const auto folder = arguments.text("tests")) {
    definition.tests = search::test_files_in(*folder);
    programs::sort_tests(definition);
    return guess_format(definition);
  }
  if (!needs_no_cases(arguments)) throw InputError(kWaysToGiveCases);
  definition.is_without_cases = true;
  // It shows which files the programs look for.
  if (const auto input = arguments.text("input");
      input && std::filesystem::is_regular_file(*input)) {
    definition.tests = {{*input}};
  }
}

programs::Definition definition_of(const Arguments& arguments) {
  programs::Definition definition;
  const bool has_folder = arguments.has("problem") && !names_snake(arguments);
  if (has_folder) definition = programs::read_problem_folder(*arguments.text("problem"));
  take_programs(arguments, definition);
  if (!definition.has_own_cases() && !names_snake(arguments))
    add_given_inputs(arguments, definition);
  if (!has_folder) {
    const std::vector<Source*> own = definition.programs();
    definition.identity = std::filesystem::canonical(own.empty() ? "." : own.front()->path);
    definition.name = definition.identity.filename();
  }
  if (definition.needs_checker && definition.checkers.empty()) {
    throw InputError(definition.name +
                     " is a special-judge problem, where several answers are right, but has no "
                     "checker: give --checker FILE or --tolerance EPS");
  }
  definition.oracle_seconds = arguments.seconds("oracle-limit");
  programs::supply_testlib(definition, arguments.text("testlib"));
  programs::derive_time_limit(definition);
  return definition;
}

// With the simulator that is linked into this program as its built-in subject.
search::SharedPuzzle snake_with_simulator(snake::Screen screen) {
  search::Puzzle puzzle = snake::puzzle_with(screen);
  puzzle.built_in.open = [] {
    return std::make_shared<snake::CodeRunner>(default_subject(), Runner::Kind::compiled_in);
  };
  puzzle.built_in.name = default_subject().name;
  if (!is_bitset_simulator(default_subject())) puzzle.built_in.identity = os::own_executable();
  return std::make_shared<const search::Puzzle>(std::move(puzzle));
}

search::SharedPuzzle snake_for(const Arguments& arguments) {
  for (const Option& option : puzzle_options()) {
    if (!arguments.has(std::string(option.name)) || option.name == "problem") continue;
    throw InputError(
        fmt::format("--{} needs --oracle FILE, --generator FILE or --problem DIR", option.name));
  }
  // Our simulator screens the answers of any subject but itself.
  const bool has_other_subject = !arguments.operands().empty() || arguments.has("cmd") ||
                                 arguments.has("fault") || !is_bitset_simulator(default_subject());
  return has_other_subject ? snake_with_simulator(simulate) : default_puzzle();
}

}  // namespace

const Options& puzzle_options() {
  static const Options options{
      {"problem", "DIR",
       "another puzzle: a folder of testcase.ac, or a Kattis package;\n`snake` with --oracle is "
       "Snake under other rules"},
      {"oracle", "FILE", "another puzzle's reference solution"},
      {"generator", "'FILE [ARGS]'",
       "writes one input; the seed comes last, or at {seed}; may be repeated", true},
      {"format", "TEXT", "the statement's input, such as 'n:1..1000; a[n]:1..1e9', or @FILE"},
      {"checker", "FILE",
       "judges where several answers are right: INPUT OUTPUT ANSWER, as testlib's"},
      {"validator", "FILE",
       "exits with 0 or 42 if its input is legal; one with testlib also writes cases"},
      {"tolerance", "EPS", "allow this absolute or relative error in each number"},
      {"testlib", "FILE", "testlib.h, if it is not beside or above the programs"},
      {"oracle-limit", "TIME",
       "skip a case that takes the oracle longer (default: twice the time limit)"}};
  return options;
}

search::SharedPuzzle choose_puzzle(const Arguments& arguments) {
  if (!gives_another_puzzle(arguments)) return snake_for(arguments);
  return programs::open_puzzle(definition_of(arguments), snake::screened_puzzle().get());
}

// The simulator may be what is broken, so it screens nothing here.
const search::SharedPuzzle& default_puzzle() {
  static const search::SharedPuzzle puzzle = snake_with_simulator(nullptr);
  return puzzle;
}

const std::vector<Command>& commands() {
  static const std::vector<Command> table{
      verify_command(), check_command(),   try_command(),      props_command(),  fuzz_command(),
      merge_command(),  exhaust_command(), minimize_command(), solve_command(),  validate_command(),
      show_command(),   gen_command(),     grade_command(),    faults_command(), measure_command(),
      cache_command(),  manual_command()};
  return table;
}

int dispatch(const char* name, int count, char** words, const char* tests) {
  return run_program({name, words[0], tests}, {words + 1, words + count});
}

}  // namespace snakecheck::cli
