#include "snake/grade.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands/options.h"
#include "cli/commands/problem.h"
#include "cli/json.h"
#include "cli/report/json.h"
#include "cli/terminal.h"
#include "os/errors.h"
#include "os/sandbox.h"
#include "search/failure_store.h"
#include "search/rejections.h"
#include "search/solution_files.h"
#include "search/tests.h"
#include "snake/input.h"
#include "subjects/excerpt.h"

namespace snakecheck::cli {
namespace {

using Lines = std::vector<std::string>;

// What the tests do to the planted faults, or to the given solutions.
struct Grading {
  bool has_holes;
  std::string headline;
  std::vector<std::pair<std::string, Lines>> lists;
  Json json;
  std::map<std::string, search::Input> plugs;  // The cases that close the holes, by name.
  bool has_trouble = false;
};

std::string plug_text(const Problem& problem, const search::Input& plug) {
  const std::string input = abridged(plug.text());
  std::string line;
  for (const char c : input) line += c == '\n' ? " / " : std::string(1, c);
  return fmt::format("\n  add {}  (answer {})", line, abridged(problem.puzzle->answer(plug)));
}

Json plug_json(const Problem& problem, const search::Input& plug) {
  return Json::object({{"input", plug.text()},
                       {"expected", answer_json(problem.title, problem.puzzle->answer(plug))}});
}

Grading against_faults(const Arguments& arguments, const Problem& problem,
                       const search::TestFolder& tests) {
  const Grade result = grade(snake::games_of(tests.cases), workers_of(arguments));
  const std::vector<std::string_view> unreached = landmark_names(~result.reached);
  Json holes = Json::array();
  Lines lines;
  std::map<std::string, search::Input> plugs;
  for (const Hole& hole : result.holes) {
    const search::Input plug = snake::input_of(hole.plug);
    holes.push(plug_json(problem, plug)
                   .set("fault", hole.fault->name)
                   .set("mistake", hole.fault->mistake));
    lines.push_back(
        fmt::format("{}: {}{}", hole.fault->name, hole.fault->mistake, plug_text(problem, plug)));
    plugs[std::string(hole.fault->name)] = plug;
  }
  return {!lines.empty(),
          fmt::format("stop {} of {} planted mistakes", faults().size() - lines.size(),
                      faults().size()),
          {{"Never reached", {unreached.begin(), unreached.end()}},
           {"Mistakes that would be accepted; / is a new line", lines}},
          Json::object({{"unreached", unreached}, {"accepted", holes}}),
          plugs};
}

Json solution_json(const Problem& problem, const search::Rejections& one,
                   const Lines& rejected_by) {
  return Json::object({{"file", one.file},
                       {"rejected_by", rejected_by},
                       {"hole", one.hole ? plug_json(problem, one.hole->input()) : Json()},
                       {"runs", one.runs},
                       {"error", one.trouble.empty() ? Json() : Json(one.trouble)}});
}

Grading against_solutions(const Arguments& arguments, const Problem& problem,
                          const search::TestFolder& tests, const search::SolutionFiles& files) {
  if (files.files.size() > 1) os::require_confinement("grading against several solutions");
  const std::uint64_t seed = seed_of(arguments);
  const std::vector<search::Rejections> all = search::rejections_of(
      problem.puzzle, files, tests.cases, program_options_of(arguments, std::nullopt), seed,
      workers_of(arguments));
  const auto names_of = [&](const std::vector<int>& numbers) {
    Lines names;
    for (const int number : numbers) names.push_back(tests.names[number]);
    return names;
  };
  Lines rejected;
  Lines holes;
  Lines right;
  Lines troubled;
  std::map<std::string, search::Input> plugs;
  Json solutions = Json::array();
  for (const search::Rejections& one : all) {
    const Lines names = names_of(one.tests);
    solutions.push(solution_json(problem, one, names));
    if (!one.trouble.empty()) {
      troubled.push_back(one.trouble);
    } else if (!names.empty()) {
      rejected.push_back(fmt::format("{}, by {}: {}", one.file, counted(std::ssize(names), "test"),
                                     fmt::join(names, " ")));
    } else if (one.hole) {
      holes.push_back(fmt::format("{}: {}{}", one.file, name_of(one.hole->trial.verdict),
                                  plug_text(problem, one.hole->input())));
      plugs[search::saved_name(one.hole->input(), "")] = one.hole->input();
    } else {
      right.push_back(fmt::format("{}, on {}", one.file, counted(one.runs, "further case")));
    }
  }
  const Lines enough = names_of(search::rejecting_set(all));
  return {!holes.empty(),
          fmt::format("reject {} of {} (seed {})", rejected.size(),
                      counted(std::ssize(all), "solution"), seed),
          {{"Rejected", rejected},
           {"These tests alone reject all of those", enough},
           {"Accepted, and no failure was found", right},
           {"No verdict", troubled},
           {"Wrong, but accepted; / is a new line", holes}},
          Json::object({{"seed", seed}, {"solutions", solutions}, {"rejecting_set", enough}}),
          plugs,
          !troubled.empty()};
}

Grading grading_of(const Arguments& arguments, const Problem& problem,
                   const search::TestFolder& tests) {
  if (const std::optional<std::string> first = arguments.text("against")) {
    Lines paths = arguments.operands();
    paths.front() = *first;
    search::SolutionFiles found = search::solutions_among(paths);
    for (const search::Student& one : found.students)
      found.files.insert(found.files.end(), one.unreadable.begin(), one.unreadable.end());
    return against_solutions(arguments, problem, tests, found);
  }
  if (!problem.users) return against_faults(arguments, problem, tests);
  const std::vector<os::Path>& wrong = problem.users->definition().wrong_solutions;
  if (!wrong.empty())
    return against_solutions(arguments, problem, tests, {.files = {wrong.begin(), wrong.end()}});
  return {false,
          "were read. No solution was tried on them: --against gives some",
          {},
          Json::object({}),
          {}};
}

ExitCode run_grade(const Arguments& arguments) {
  if (arguments.operands().size() > 1 && !arguments.has("against")) {
    throw InputError(fmt::format("unexpected argument '{}': solutions come after --against",
                                 arguments.operands()[1]));
  }
  const Problem problem = problem_of(arguments);
  const search::TestFolder tests =
      search::read_test_folder(*problem.puzzle, arguments.operands().front());
  Grading grading = grading_of(arguments, problem, tests);
  bool is_written = true;
  try {
    if (const auto out = arguments.text("out")) {
      search::write_tests(*problem.puzzle, *out, grading.plugs);
    }
  } catch (const InputError& error) {  // The grade is still worth printing.
    print_error_line(arguments.program().name + ": " + error.what());
    is_written = false;
  }
  const bool is_faulty =
      grading.has_holes || !tests.invalid.empty() || !tests.wrong_answers.empty();
  const bool sound = !is_faulty && !grading.has_trouble;
  ExitCode code = is_faulty ? kFinding : kNothingFound;
  if (!is_written || (!is_faulty && !sound)) code = kBadInput;
  if (arguments.has("json")) {
    grading.json.set("format", 1)
        .set("sound", sound)
        .set("inputs", tests.inputs)
        .set("answers", tests.answers);
    grading.json.set("invalid", tests.invalid)
        .set("not_strict", tests.not_strict)
        .set("wrong_answers", tests.wrong_answers);
    print_line(grading.json.set("unpaired", tests.unpaired).text());
    return code;
  }
  print(sound ? "sound" : (is_faulty ? "unsound" : "no-verdict"), sound ? Tone::good : Tone::bad);
  print_line(fmt::format(": {} and {} {}", counted(tests.inputs, "input"),
                         counted(tests.answers, "answer file"), grading.headline));
  grading.lists.insert(grading.lists.begin(),
                       {{"Invalid inputs", tests.invalid},
                        {"Readable, but not in the strict format", tests.not_strict},
                        {"Wrong answer files", tests.wrong_answers},
                        {"Could not be paired", tests.unpaired}});
  for (const auto& [title, lines] : grading.lists) {
    if (!lines.empty()) print_line(fmt::format("\n{} ({}):", title, lines.size()));
    for (const std::string& line : lines) print(indented(line));
  }
  return code;
}

}  // namespace

Command grade_command() {
  return {"grade",
          "DIR [--against FILE...]",
          "Say which mistakes, or which solutions, a folder of tests would let through.",
          "grade tests --out more-tests",
          with_problem_options(
              {{"against", "FILE...",
                "these solutions, or folders of them, instead of the planted faults"},
               {"out", "DIR", "write the cases that close the holes here"},
               {"time-limit", "TIME",
                "a solution's processor time for one test (default: the judge's)"},
               {"memory-limit", "SIZE", "a solution's memory for one test (default: the judge's)"},
               kSandbox,
               kNoSandbox,
               kSeed,
               kJobs,
               kJson}),
          run_grade};
}

}  // namespace snakecheck::cli
