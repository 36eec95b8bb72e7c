#include "puzzles/programs/checker_program.h"

#include <array>

#include <fmt/format.h>
#include <re2/re2.h>

#include "runner/excerpt.h"
#include "search/tokens.h"

namespace snakecheck::programs {
namespace {

using Convention = CheckerProgram::Convention;

// An uncaught exception has the exit code 1 too.
bool has_thrown(const RunResult& run) {
  static const RE2 trace(R"(Traceback \(most recent|Exception in thread|Unhandled [eE]xception|)"
                         R"(\n    at .*:\d+|(?m)^goroutine \d+)",
                         RE2::Latin1);
  return RE2::PartialMatch(run.errors, trace);
}

Task checkers_task(Convention convention, const os::Arguments& flags) {
  Task task{.limits = kToolLimits, .arguments = {"input.txt", "output.txt", "answer.txt"}};
  if (convention == Convention::kattis) {
    task.arguments = {"input.txt", "answer.txt", "./"};
    task.arguments.insert(task.arguments.end(), flags.begin(), flags.end());
    task.links = {{"judgemessage.txt", "/dev/stderr"},
                  {"score.txt", "/dev/stdout"},
                  {"score_multiplier.txt", "/dev/stdout"}};
  }
  return task;
}

std::string without_blanks_at_line_ends(std::string text) {
  static const RE2 blanks(R"([ \t\r]+\n)", RE2::Latin1);
  RE2::GlobalReplace(&text, blanks, "\n");
  return without_final_blanks(text);
}

}  // namespace

RunningChecker::RunningChecker(const CheckerProgram& program, const os::Arguments& flags,
                               Objective objective)
    : convention_(program.convention),
      objective_(objective),
      tool_(
          {.job = "checker", .source = program.source, .task = checkers_task(convention_, flags)}) {
}

std::optional<RunningChecker::Ruling> RunningChecker::ruling_in(const RunResult& run) const {
  if (!run.exit_code) return std::nullopt;
  const int code = *run.exit_code;
  if (convention_ == Convention::kattis) {
    if (code != kKattisAccepts && code != kKattisRejects) return std::nullopt;
    if (code == kKattisRejects || objective_ == Objective::none)
      return Ruling{code == kKattisAccepts};
    return Ruling{true, search::real_number(trimmed(run.output))};
  }
  // testlib's partial scores have the exit code 7, or the score itself.
  static const RE2 partial(R"(^(?:points |partially correct \()(\d+(?:\.\d+)?))", RE2::Latin1);
  if (double score = 0; RE2::PartialMatch(run.errors, partial, &score)) return Ruling{true, score};
  // Besides its 1 and 2, testlib has 4 for output left over, and 8 for too little.
  const bool rejects = code == 1 || code == 2 || code == 4 || code == 7 || code == 8;
  if (code != 0 && (!rejects || has_thrown(run))) return std::nullopt;
  return Ruling{code == 0};
}

RunningChecker::Ruling RunningChecker::ask(const std::string& input, const std::string& output,
                                           const std::string& answer, Start start) const {
  const std::array<NamedText, 3> files{
      {{"input.txt", input}, {"output.txt", output}, {"answer.txt", answer}}};
  // A server's word is enough for a pass, and for a failure that will be confirmed anyway.
  const auto is_enough = [&](const RunResult& served) {
    const std::optional<Ruling> ruling = ruling_in(served);
    return ruling && (ruling->accepts || start != Start::fresh);
  };
  const RunResult run =
      tool_.run_trusted({.input = output, .files = files}, {}, Start::fresh, is_enough);
  std::optional<Ruling> ruling = ruling_in(run);
  if (!ruling) {
    tool_.blame("has failed",
                fmt::format("{}\nThe output:\n{}", run.detail.empty() ? words_of(run) : run.detail,
                            abridged(output)),
                input);
  }
  ruling->message = abridged(run.errors + (ruling->score ? "" : run.output));
  return *ruling;
}

bool RunningChecker::falls_short(double score, const std::string& input,
                                 const std::string& answer) const {
  const Ruling best = ask(input, answer, answer, Start::warm);
  if (!best.score) return best.accepts || (objective_ != Objective::minimum && score <= 0);
  return objective_ == Objective::minimum ? score > *best.score : score < *best.score;
}

std::optional<search::Objection> RunningChecker::objection(const std::string& input,
                                                           const RunResult& run,
                                                           const std::string& answer) const {
  const auto as_passed = [&](const std::string& text) {
    return convention_ == Convention::testcase_ac ? without_blanks_at_line_ends(text) : text;
  };
  const std::string output = as_passed(run.output);
  const std::string right = as_passed(answer);
  Ruling ruling = ask(input, output, right, run.origin.start);
  // Some checkers want the output to end at its last token. White space there is no mistake.
  if (const std::string bare = without_final_blanks(output);
      !ruling.accepts && convention_ == Convention::testlib && bare != output) {
    if (const Ruling second = ask(input, bare, right, run.origin.start); second.accepts)
      ruling = second;
  }
  if (ruling.accepts && !(ruling.score && falls_short(*ruling.score, input, right)))
    return std::nullopt;
  if (ruling.message.empty() && ruling.score)
    ruling.message = fmt::format("a score of {:g}", *ruling.score);
  return search::Objection{.cause = "the checker rejects its output", .detail = ruling.message};
}

}  // namespace snakecheck::programs
