#include <fmt/format.h>

#include "cli/commands/options.h"
#include "cli/commands/problem.h"
#include "cli/terminal.h"
#include "generators/profiles.h"
#include "generators/suite.h"
#include "os/errors.h"
#include "os/interrupt.h"
#include "search/tests.h"
#include "snake/input.h"
#include "snake/package.h"
#include "snake/puzzle.h"

namespace snakecheck::cli {
namespace {

ExitCode write_suite(const Arguments& arguments) {
  if (!arguments.has("out")) throw InputError("--suite needs --out DIR");
  if (arguments.has("count") || arguments.has("profile")) {
    throw InputError("--suite is a fixed set of cases, and takes no --count or --profile");
  }
  std::map<std::string, search::Input> cases;
  for (const NamedCase& test : suite()) cases[test.name] = snake::input_of(test.game);
  search::write_tests(*snake::puzzle_by_oracle(), *arguments.text("out"), cases);
  print_line(
      fmt::format("wrote {} to {}", counted(std::ssize(suite()), "case"), *arguments.text("out")));
  return kNothingFound;
}

ExitCode write_package(const Arguments& arguments) {
  arguments.choice("package", {"kattis"});
  if (!arguments.has("out")) throw InputError("--package needs --out DIR");
  if (arguments.has("count") || arguments.has("profile") || arguments.has("suite")) {
    throw InputError("--package holds the suite, and takes no --count, --profile or --suite");
  }
  const int tests = write_kattis_package(*arguments.text("out"));
  print_line(
      fmt::format("wrote a package with {} to {}\nKattis wants a folder whose name has only a-z "
                  "and 0-9. For DOMjudge, zip what is in it.",
                  counted(tests, "test"), *arguments.text("out")));
  return kNothingFound;
}

// Where the cases come from, and what their files are called.
struct Drawing {
  std::string name;
  std::function<search::Input(std::int64_t)> case_number;
};

Drawing users_drawing(const Arguments& arguments, const Problem& problem, std::uint64_t seed) {
  for (const char* flag : {"profile", "suite", "package"}) {
    if (arguments.has(flag)) throw InputError(fmt::format("--{} is for Snake only", flag));
  }
  return {"case", [&puzzle = *problem.puzzle, seed](std::int64_t number) {
            constexpr int kMostTries = 20;
            Random random(seed, number);
            for (int tries = 0; tries < kMostTries; ++tries) {
              if (search::Input input = puzzle.invent(random); puzzle.admits(input)) return input;
            }
            throw InputError(
                "case after case is too much for the oracle: --oracle-limit gives it longer");
          }};
}

Drawing snake_drawing(const Arguments& arguments, std::uint64_t seed) {
  const Profile* profile = find_profile(arguments.text("profile").value_or("swarm"));
  if (profile == nullptr) {
    std::string names;
    for (const Profile& known : profiles()) names += fmt::format(" {}", known.name);
    arguments.refuse("profile", "one of" + names);
  }
  return {std::string(profile->name), [profile, seed](std::int64_t number) {
            return snake::input_of(profile->draw(seed, number));
          }};
}

ExitCode run_gen(const Arguments& arguments) {
  const std::uint64_t seed = seed_of(arguments);
  const Problem problem = problem_of(arguments);
  const Drawing drawing =
      problem.users ? users_drawing(arguments, problem, seed) : snake_drawing(arguments, seed);
  if (arguments.has("package")) return write_package(arguments);
  if (arguments.has("suite")) return write_suite(arguments);
  const std::int64_t count = arguments.count("count").value_or(1);
  const std::optional<std::string> folder = arguments.text("out");
  if (!folder) {
    if (count > 1) throw InputError("more than one case needs --out DIR");
    print_error_line(fmt::format("seed {}", seed));
    print(drawing.case_number(0).text());
    return kNothingFound;
  }
  for (std::int64_t i = 0; i < count; ++i) {
    os::throw_if_interrupted();
    show_progress("writing", i, count);
    const std::string name = fmt::format("{}-{}-{:05}", drawing.name, seed, i + 1);
    search::write_tests(*problem.puzzle, *folder, {{name, drawing.case_number(i)}});
  }
  print_line(fmt::format("wrote {} to {} (seed {})", counted(count, "case"), *folder, seed));
  return kNothingFound;
}

std::string_view profile_help() {
  static const std::string help = [] {
    std::string text = "how to draw them (default: swarm)";
    for (const Profile& profile : profiles())
      text += fmt::format("\n{}: {}", profile.name, profile.summary);
    return text;
  }();
  return help;
}

}  // namespace

Command gen_command() {
  return {
      "gen",
      "",
      "Write cases: NAME.in and NAME.out in a folder, or one to standard output.",
      "gen --count 100 --profile long-snake --out tests",
      with_problem_options(
          {{"count", "N", "how many cases (default: 1)"},
           {"profile", "NAME", profile_help()},
           {"suite", "", "write the fixed suite, which reaches every limit and kind of ending"},
           {"package", "FORMAT", "write a whole problem package: kattis, which DOMjudge reads too"},
           {"out", "DIR", "the folder to write to"},
           kSandbox,
           kNoSandbox,
           kSeed}),
      run_gen};
}

}  // namespace snakecheck::cli
