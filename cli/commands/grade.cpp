#include "search/grade.h"

#include <fmt/format.h>

#include "cli/commands/options.h"
#include "cli/json.h"
#include "cli/terminal.h"
#include "core/text.h"
#include "oracle/oracle.h"
#include "search/test_folder.h"

namespace snakecheck::cli {
namespace {

void print_list(const std::string& title, const std::vector<std::string>& lines) {
  if (lines.empty()) return;
  print_line(fmt::format("\n{} ({}):", title, lines.size()));
  for (const std::string& line : lines) print(indented(line));
}

std::string hole_text(const Hole& hole) {
  std::string input = write_case(hole.plug);
  input.pop_back();
  std::string line;
  for (const char c : input) line += c == '\n' ? " / " : std::string(1, c);
  return fmt::format("{}: {}\n  add {}  (answer {})", hole.fault->name, hole.fault->mistake, line,
                     oracle::play(hole.plug).end_time);
}

ExitCode run(const Arguments& arguments) {
  const TestFolder tests = read_test_folder(arguments.operands().front());
  const Grade result = grade(tests.cases, workers_of(arguments));
  const std::vector<std::string_view> unreached = landmark_names(~result.reached);
  const bool sound = result.holes.empty() && tests.invalid.empty() && tests.wrong_answers.empty();
  Json holes = Json::array();
  std::vector<std::string> hole_lines;
  for (const Hole& hole : result.holes) {
    const std::string input = write_case(hole.plug);
    const int answer = oracle::play(hole.plug).end_time;
    holes.push(Json::object({{"fault", hole.fault->name},
                             {"mistake", hole.fault->mistake},
                             {"input", input},
                             {"expected", answer}}));
    hole_lines.push_back(hole_text(hole));
    if (const auto out = arguments.text("out"))
      write_test(*out, std::string(hole.fault->name), hole.plug);
  }
  if (arguments.has("json")) {
    print_line(Json::object({{"format", 1},
                             {"sound", sound},
                             {"inputs", tests.inputs},
                             {"answers", tests.answers},
                             {"invalid", tests.invalid},
                             {"not_strict", tests.untidy},
                             {"wrong_answers", tests.wrong_answers},
                             {"unreached", unreached},
                             {"accepted", holes}})
                   .text());
  } else {
    print(sound ? "sound" : "unsound", sound ? Tone::good : Tone::bad);
    print_line(fmt::format(": {} and {} stop {} of {} planted mistakes",
                           counted(tests.inputs, "input"), counted(tests.answers, "answer file"),
                           faults().size() - result.holes.size(), faults().size()));
    print_list("Invalid inputs", tests.invalid);
    print_list("Readable, but not in the strict format", tests.untidy);
    print_list("Wrong answer files", tests.wrong_answers);
    print_list("Never reached", {unreached.begin(), unreached.end()});
    print_list("Mistakes that would be accepted; / is a new line", hole_lines);
  }
  return sound ? kNothingFound : kFinding;
}

}  // namespace

Command grade_command() {
  return {"grade",
          "DIR",
          "Say which mistakes a folder of tests would let through.",
          "grade tests --out more-tests",
          {{"out", "DIR", "write the cases that close the holes here"}, kJson},
          run};
}

}  // namespace snakecheck::cli
