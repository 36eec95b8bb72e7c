#include "search/grade.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/commands/options.h"
#include "cli/json.h"
#include "cli/terminal.h"
#include "core/text.h"
#include "oracle/oracle.h"
#include "os/errors.h"
#include "search/failure_store.h"
#include "search/rejections.h"
#include "search/solution_files.h"
#include "search/test_folder.h"

namespace snakecheck::cli {
namespace {

using Lines = std::vector<std::string>;

// What the tests do to the planted faults, or to the given solutions.
struct Grading {
  bool has_holes;
  std::string headline;
  std::vector<std::pair<std::string, Lines>> lists;
  Json json;
  bool has_trouble = false;
};

std::string plug_text(const Case& plug) {
  std::string input = write_case(plug);
  input.pop_back();
  std::string line;
  for (const char c : input) line += c == '\n' ? " / " : std::string(1, c);
  return fmt::format("\n  add {}  (answer {})", line, oracle::play(plug).end_time);
}

Json plug_json(const Case& plug) {
  return Json::object({{"input", write_case(plug)}, {"expected", oracle::play(plug).end_time}});
}

Grading against_faults(const Arguments& arguments, const TestFolder& tests) {
  const Grade result = grade(tests.cases, workers_of(arguments));
  const std::vector<std::string_view> unreached = landmark_names(~result.reached);
  Json holes = Json::array();
  Lines lines;
  for (const Hole& hole : result.holes) {
    holes.push(
        plug_json(hole.plug).set("fault", hole.fault->name).set("mistake", hole.fault->mistake));
    lines.push_back(
        fmt::format("{}: {}{}", hole.fault->name, hole.fault->mistake, plug_text(hole.plug)));
    if (const auto out = arguments.text("out"))
      write_test(*out, std::string(hole.fault->name), hole.plug);
  }
  return {!lines.empty(),
          fmt::format("stop {} of {} planted mistakes", faults().size() - lines.size(),
                      faults().size()),
          {{"Never reached", {unreached.begin(), unreached.end()}},
           {"Mistakes that would be accepted; / is a new line", lines}},
          Json::object({{"unreached", unreached}, {"accepted", holes}})};
}

Json solution_json(const Rejections& one, const Lines& rejected_by) {
  return Json::object({{"file", one.file},
                       {"rejected_by", rejected_by},
                       {"hole", one.hole ? plug_json(one.hole->game) : Json()},
                       {"runs", one.runs},
                       {"error", one.trouble.empty() ? Json() : Json(one.trouble)}});
}

Grading against_solutions(const Arguments& arguments, const TestFolder& tests) {
  Lines paths = arguments.operands();
  paths.front() = arguments.text("against").value();
  const std::uint64_t seed = seed_of(arguments);
  const std::vector<Rejections> all =
      rejections_of(solutions_among(paths).files, tests.cases,
                    {.sandbox = arguments.has("sandbox")}, seed, workers_of(arguments));
  const auto names_of = [&](const std::vector<int>& numbers) {
    Lines names;
    for (const int number : numbers) names.push_back(tests.names[number]);
    return names;
  };
  Lines rejected;
  Lines holes;
  Lines right;
  Lines troubled;
  Json solutions = Json::array();
  for (const Rejections& one : all) {
    const Lines names = names_of(one.tests);
    solutions.push(solution_json(one, names));
    if (!one.trouble.empty()) {
      troubled.push_back(one.trouble);
    } else if (!names.empty()) {
      rejected.push_back(fmt::format("{}, by {}: {}", one.file, counted(std::ssize(names), "test"),
                                     fmt::join(names, " ")));
    } else if (one.hole) {
      holes.push_back(fmt::format("{}: {}{}", one.file, name_of(one.hole->judgement.verdict),
                                  plug_text(one.hole->game)));
      if (const auto out = arguments.text("out"))
        write_test(*out, saved_name(one.hole->game, ""), one.hole->game);
    } else {
      right.push_back(fmt::format("{}, on {}", one.file, counted(one.runs, "further case")));
    }
  }
  const Lines enough = names_of(rejecting_set(all));
  return {!holes.empty(),
          fmt::format("reject {} of {} (seed {})", rejected.size(),
                      counted(std::ssize(all), "solution"), seed),
          {{"Rejected", rejected},
           {"These tests alone reject all of those", enough},
           {"Accepted, and no failure was found", right},
           {"No verdict", troubled},
           {"Wrong, but accepted; / is a new line", holes}},
          Json::object({{"seed", seed}, {"solutions", solutions}, {"rejecting_set", enough}}),
          !troubled.empty()};
}

ExitCode run(const Arguments& arguments) {
  if (arguments.operands().size() > 1 && !arguments.has("against")) {
    throw InputError(fmt::format("unexpected argument '{}': solutions come after --against",
                                 arguments.operands()[1]));
  }
  const TestFolder tests = read_test_folder(arguments.operands().front());
  Grading grading = arguments.has("against") ? against_solutions(arguments, tests)
                                             : against_faults(arguments, tests);
  const bool is_faulty =
      grading.has_holes || !tests.invalid.empty() || !tests.wrong_answers.empty();
  const bool sound = !is_faulty && !grading.has_trouble;
  const ExitCode code = is_faulty ? kFinding : (sound ? kNothingFound : kBadInput);
  if (arguments.has("json")) {
    grading.json.set("format", 1)
        .set("sound", sound)
        .set("inputs", tests.inputs)
        .set("answers", tests.answers);
    grading.json.set("invalid", tests.invalid)
        .set("not_strict", tests.untidy)
        .set("wrong_answers", tests.wrong_answers);
    print_line(grading.json.set("unpaired", tests.unpaired).text());
    return code;
  }
  print(sound ? "sound" : (is_faulty ? "unsound" : "no-verdict"), sound ? Tone::good : Tone::bad);
  print_line(fmt::format(": {} and {} {}", counted(tests.inputs, "input"),
                         counted(tests.answers, "answer file"), grading.headline));
  grading.lists.insert(grading.lists.begin(),
                       {{"Invalid inputs", tests.invalid},
                        {"Readable, but not in the strict format", tests.untidy},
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
  return {
      "grade",
      "DIR [--against FILE...]",
      "Say which mistakes, or which solutions, a folder of tests would let through.",
      "grade tests --out more-tests",
      {{"against", "FILE...", "these solutions, or folders of them, instead of the planted faults"},
       {"out", "DIR", "write the cases that close the holes here"},
       {"sandbox", "", "run the solutions under bubblewrap"},
       kSeed,
       kJobs,
       kJson},
      run};
}

}  // namespace snakecheck::cli
