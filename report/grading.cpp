#include "report/grading.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/json.h"
#include "report/terminal.h"
#include "report/text.h"
#include "runner/excerpt.h"

namespace snakecheck {
namespace {

using Lines = std::vector<std::string>;

Lines names_of_tests(const Grading& grading, const std::vector<int>& numbers) {
  Lines names;
  for (const int number : numbers) names.push_back(grading.tests.names[number]);
  return names;
}

Lines unreached_kinds(const Grading& grading, const search::Puzzle& puzzle) {
  std::uint64_t reached = 0;
  for (const search::Input& test : grading.tests.cases) reached |= puzzle.cases->kinds_of(test);
  Lines names = search::names_of_kinds(puzzle, ~reached);
  for (const search::Reach& one : grading.reach) {
    if (one.least > one.low)
      names.push_back(fmt::format("{} = {}; the least is {}", one.name, one.low, one.least));
    if (one.most < one.high)
      names.push_back(fmt::format("{} = {}; the most is {}", one.name, one.high, one.most));
  }
  return names;
}

std::string plug_text(const search::Trial& plug) {
  std::string line;
  for (const char c : abridged(plug.input.text())) line += c == '\n' ? " / " : std::string(1, c);
  return fmt::format("\n  add {}  (answer {})", line, abridged(plug.expected));
}

std::vector<std::pair<std::string, Json>> keys_of(const Grading& grading,
                                                  const search::Puzzle& puzzle) {
  Json solutions = Json::array();
  Json accepted = Json::array();
  for (const classroom::Rejections& one : grading.solutions) {
    Json hole;
    if (one.hole) {
      hole = {{"input", one.hole->input().text()},
              {"expected", answer_json(puzzle, one.hole->trial.expected)},
              {"fault", one.solution.name},
              {"mistake", one.solution.sentence}};
      accepted.push_back(hole);
    }
    solutions.push_back({{"file", one.solution.name},
                         {"rejected_by", names_of_tests(grading, one.tests)},
                         {"hole", hole},
                         {"mutant", one.is_mutant},
                         {"runs", one.runs},
                         {"doubt", one.doubt.empty() ? Json() : Json(one.doubt)},
                         {"error", one.trouble.empty() ? Json() : Json(one.trouble)}});
  }
  const search::TestFolder& tests = grading.tests;
  return {{"unreached", unreached_kinds(grading, puzzle)},
          {"reach", reach_json(grading.reach)},
          {"accepted", accepted},
          {"solutions", solutions},
          {"rejecting_set", names_of_tests(grading, classroom::rejecting_set(grading.solutions))},
          {"inputs", tests.inputs},
          {"answers", tests.answers},
          {"invalid", tests.invalid},
          {"not_strict", tests.not_strict},
          {"wrong_answers", tests.wrong_answers},
          {"unpaired", tests.unpaired}};
}

std::string headline_of(const Grading& grading) {
  const auto all = std::ssize(grading.solutions);
  if (all == 0) return "were read. No solution was tried on them: --against gives some";
  const auto rejected = std::ranges::count_if(
      grading.solutions, [](const classroom::Rejections& one) { return !one.tests.empty(); });
  return grading.is_of_planted_faults ? fmt::format("stop {} of {} planted mistakes", rejected, all)
                                      : fmt::format("reject {} of {} (seed {})", rejected,
                                                    counted(all, "solution"), grading.seed);
}

void print_list(const char* title, const Lines& lines) {
  if (!lines.empty()) print_line(fmt::format("\n{} ({}):", title, lines.size()));
  for (const std::string& line : lines) print(indented(line));
}

void print_solutions(const Grading& grading) {
  Lines rejected;
  Lines holes;
  Lines right;
  Lines troubled;
  Lines doubted;
  for (const classroom::Rejections& one : grading.solutions) {
    const std::string& name = one.solution.name;
    if (!one.trouble.empty()) {
      troubled.push_back(one.trouble);
    } else if (!one.tests.empty()) {
      rejected.push_back(fmt::format("{}, by {}: {}", name, counted(std::ssize(one.tests), "test"),
                                     fmt::join(names_of_tests(grading, one.tests), " ")));
    } else if (!one.doubt.empty()) {
      doubted.push_back(name + ": " + one.doubt);
    } else if (one.hole) {
      const std::string_view what = grading.is_of_planted_faults
                                        ? std::string_view(one.solution.sentence)
                                        : name_of(one.hole->trial.verdict);
      holes.push_back(fmt::format("{}: {}{}", name, what, plug_text(one.hole->trial)));
    } else {
      right.push_back(fmt::format("{}, on {}", name, counted(one.runs, "further case")));
    }
  }
  if (!grading.is_of_planted_faults) {
    print_list("Rejected", rejected);
    print_list("These tests alone reject all of those",
               names_of_tests(grading, classroom::rejecting_set(grading.solutions)));
  }
  print_list("Accepted, and no failure was found", right);
  print_list("Accepted, with a difference that is unconfirmed", doubted);
  print_list("No verdict", troubled);
  print_list(grading.is_of_planted_faults ? "Mistakes that would be accepted; / is a new line"
                                          : "Wrong, but accepted; / is a new line",
             holes);
}

}  // namespace

Report report_of(const Grading& grading, const std::string& folder,
                 const search::SharedPuzzle& puzzle) {
  using Kind = Report::Completion::Kind;
  const search::TestFolder& tests = grading.tests;
  Report report{.subject = folder,
                .puzzle = puzzle,
                .seed = grading.seed,
                .result = {.runs = tests.inputs},
                .more_keys = keys_of(grading, *puzzle)};
  report.wording.extent = fmt::format("{} and {} {}", counted(tests.inputs, "input"),
                                      counted(tests.answers, "answer file"), headline_of(grading));
  for (const classroom::Rejections& one : grading.solutions) {
    if (!one.doubt.empty()) report.completion = {Kind::failed, one.doubt, Verdict::unconfirmed};
  }
  for (const classroom::Rejections& one : grading.solutions) {
    if (!one.trouble.empty()) report.completion = {Kind::bad_input, one.trouble};
  }
  const bool has_hole = std::ranges::any_of(
      grading.solutions, [](const classroom::Rejections& one) { return one.hole.has_value(); });
  if (has_hole || !tests.invalid.empty() || !tests.wrong_answers.empty()) {
    report.completion = {Kind::failed, "The tests are unsound: " + report.wording.extent,
                         Verdict::wrong_answer};
  }
  report.more_keys.emplace_back("sound", report.status() == Report::Status::passed);
  return report;
}

void print_grading(const Grading& grading, const Report& report) {
  const bool is_sound = report.status() == Report::Status::passed;
  const bool is_faulty = report.status() == Report::Status::failed;
  print(is_sound ? "sound" : (is_faulty ? "unsound" : verdict_word(report)),
        is_sound ? Tone::good : Tone::bad);
  print_line(": " + report.wording.extent);
  print_list("Invalid inputs", grading.tests.invalid);
  print_list("Readable, but not in the strict format", grading.tests.not_strict);
  print_list("Wrong answer files", grading.tests.wrong_answers);
  print_list("Could not be paired", grading.tests.unpaired);
  print_list("Never reached", unreached_kinds(grading, *report.puzzle));
  print_solutions(grading);
}

}  // namespace snakecheck
