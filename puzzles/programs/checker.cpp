#include "puzzles/programs/checker.h"

#include <array>

#include <fmt/format.h>
#include <re2/re2.h>

#include "runner/excerpt.h"

namespace snakecheck::programs {
namespace {

// An uncaught exception has the exit code 1 too.
bool has_thrown(const RunResult& run) {
  static const RE2 trace(R"(Traceback \(most recent|Exception in thread|Unhandled [eE]xception|)"
                         R"(\n    at .*:\d+|(?m)^goroutine \d+)",
                         RE2::Latin1);
  return RE2::PartialMatch(run.errors, trace);
}

// Nothing if the checker itself has failed.
std::optional<bool> is_accepted(const RunResult& run, CheckerProgram::Convention convention) {
  if (!run.exit_code) return std::nullopt;
  const int code = *run.exit_code;
  if (convention == CheckerProgram::Convention::kattis) {
    if (code != kKattisAccepts && code != kKattisRejects) return std::nullopt;
    return code == kKattisAccepts;
  }
  // Besides its 1 and 2, testlib has 4 for output left over, and 8 for too little.
  const bool rejects = code == 1 || code == 2 || code == 4 || code == 8;
  if (code != 0 && (!rejects || has_thrown(run))) return std::nullopt;
  return code == 0;
}

Task checkers_task(const CheckerProgram& checker) {
  Task task{.limits = kToolLimits, .arguments = {"input.txt", "output.txt", "answer.txt"}};
  if (checker.convention == CheckerProgram::Convention::kattis) {
    task.arguments = {"input.txt", "answer.txt", "./"};
    task.arguments.insert(task.arguments.end(), checker.flags.begin(), checker.flags.end());
    task.links = {{"judgemessage.txt", "/dev/stderr"}};
  }
  return task;
}

}  // namespace

ProgramChecker::ProgramChecker(const CheckerProgram& program)
    : convention_(program.convention),
      tool_({.job = "checker", .source = program.source, .task = checkers_task(program)}) {}

std::optional<search::Objection> ProgramChecker::objection(const search::Input& input,
                                                           const RunResult& run,
                                                           const std::string& answer) const {
  std::optional<search::Objection> objection =
      ask(input.text(), run.output, answer, run.origin.start);
  if (!objection) return objection;
  // Some checkers want the output to end at its last token. White space there is no mistake.
  const std::string bare = without_final_blanks(run.output);
  const bool accepts_bare =
      bare != run.output && !ask(input.text(), bare, answer, run.origin.start);
  return accepts_bare ? std::nullopt : objection;
}

std::optional<search::Objection> ProgramChecker::ask(const std::string& input,
                                                     const std::string& output,
                                                     const std::string& answer, Start start) const {
  const std::array<NamedText, 3> files{
      {{"input.txt", input}, {"output.txt", output}, {"answer.txt", answer}}};
  // A server's word is enough for a pass, and for a failure that will be confirmed anyway.
  const auto is_enough = [&](const RunResult& served) {
    const std::optional<bool> accepted = is_accepted(served, convention_);
    return accepted && (*accepted || start != Start::fresh);
  };
  const RunResult run =
      tool_.run_trusted({.input = output, .files = files}, {}, Start::fresh, is_enough);
  const std::optional<bool> accepted = is_accepted(run, convention_);
  if (!accepted) {
    tool_.blame("has failed",
                fmt::format("{}\nThe output:\n{}", run.detail.empty() ? words_of(run) : run.detail,
                            abridged(output)),
                input);
  }
  if (*accepted) return std::nullopt;
  return search::Objection{.cause = "the checker rejects its output",
                           .detail = abridged(run.errors + run.output)};
}

}  // namespace snakecheck::programs
