#include <fmt/format.h>

#include "cli/commands/options.h"
#include "cli/puzzles.h"
#include "os/errors.h"
#include "os/interrupt.h"
#include "report/terminal.h"
#include "search/tests.h"

namespace snakecheck::cli {
namespace {

ExitCode write_suite(const Arguments& arguments, const search::Puzzle& puzzle) {
  if (!puzzle.exports.suite) throw InputError("--suite is for Snake only");
  if (!arguments.has("out")) throw InputError("--suite needs --out DIR");
  if (arguments.has("count") || arguments.has("profile")) {
    throw InputError("--suite is a fixed set of cases, and takes no --count or --profile");
  }
  const std::map<std::string, search::Input> cases = puzzle.exports.suite();
  search::write_tests(puzzle, *arguments.text("out"), cases);
  print_line(
      fmt::format("wrote {} to {}", counted(std::ssize(cases), "case"), *arguments.text("out")));
  return kNothingFound;
}

ExitCode write_package(const Arguments& arguments, const search::Puzzle& puzzle) {
  if (!puzzle.exports.write_package) throw InputError("--package is for Snake only");
  arguments.choice("package", {"kattis"});
  if (!arguments.has("out")) throw InputError("--package needs --out DIR");
  if (arguments.has("count") || arguments.has("profile") || arguments.has("suite")) {
    throw InputError("--package holds the suite, and takes no --count, --profile or --suite");
  }
  const int tests = puzzle.exports.write_package(*arguments.text("out"));
  print_line(
      fmt::format("wrote a package with {} to {}\nKattis wants a folder whose name has only a-z "
                  "and 0-9. For DOMjudge, zip what is in it.",
                  counted(tests, "test"), *arguments.text("out")));
  return kNothingFound;
}

// For a puzzle that has no profiles: any legal case that has an answer.
search::Input admitted_case(const search::Puzzle& puzzle, std::uint64_t seed, std::int64_t number) {
  constexpr int kMostTries = 20;
  Random random(seed, number);
  for (int tries = 0; tries < kMostTries; ++tries) {
    search::Input input = puzzle.cases->invent(random);
    if (search::admits(puzzle, input)) return input;
  }
  throw InputError("case after case is too much for the oracle: --oracle-limit gives it longer");
}

search::Input case_at_the_limits(const search::Puzzle& puzzle, std::uint64_t seed,
                                 std::int64_t number) {
  search::Input input = puzzle.cases->large_count() > 0
                            ? puzzle.cases->draw_large(seed, number, search::kFullScale)
                            : search::Input();
  if (!input.is_set())
    throw InputError("no source of cases reaches the limits: give --format or a testlib validator");
  if (!search::admits(puzzle, input)) {
    throw InputError(
        "a case at the limits is not legal, or too much for the oracle: --oracle-limit gives it "
        "longer");
  }
  return input;
}

search::DrawingProfile chosen_profile(const Arguments& arguments, const search::Puzzle& puzzle) {
  const std::vector<search::DrawingProfile>& profiles = puzzle.exports.profiles;
  if (profiles.empty()) {
    if (arguments.choice("profile", {"small", "limits"}) == "limits") {
      return {"limits", "", std::bind_front(case_at_the_limits, std::cref(puzzle))};
    }
    return {"case", "", std::bind_front(admitted_case, std::cref(puzzle))};
  }
  std::string names;
  for (const search::DrawingProfile& profile : profiles) {
    if (arguments.text("profile").value_or(profile.name) == profile.name) return profile;
    names += " " + profile.name;
  }
  arguments.refuse("profile", "one of" + names);
}

ExitCode run_gen(const Arguments& arguments) {
  const std::uint64_t seed = seed_of(arguments);
  const search::SharedPuzzle puzzle = choose_puzzle(arguments);
  const search::DrawingProfile profile = chosen_profile(arguments, *puzzle);
  if (arguments.has("package")) return write_package(arguments, *puzzle);
  if (arguments.has("suite")) return write_suite(arguments, *puzzle);
  const std::int64_t count = arguments.count("count").value_or(1);
  const std::optional<std::string> folder = arguments.text("out");
  if (!folder) {
    if (count > 1) throw InputError("more than one case needs --out DIR");
    print_error_line(fmt::format("seed {}", seed));
    print(profile.draw(seed, 0).text());
    return kNothingFound;
  }
  for (std::int64_t i = 0; i < count; ++i) {
    os::throw_if_interrupted();
    show_progress("writing", i, count);
    const std::string name = fmt::format("{}-{}-{:05}", profile.name, seed, i + 1);
    search::write_tests(*puzzle, *folder, {{name, profile.draw(seed, i)}});
  }
  print_line(fmt::format("wrote {} to {} (seed {})", counted(count, "case"), *folder, seed));
  return kNothingFound;
}

std::string_view profile_help() {
  static const std::string help = [] {
    std::string text = "how to draw them (default: the first)";
    for (const search::DrawingProfile& profile : default_puzzle()->exports.profiles)
      text += fmt::format("\n{}: {}", profile.name, profile.summary);
    return text + "\nAnother puzzle has small and limits.";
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
      with_puzzle_options(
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
