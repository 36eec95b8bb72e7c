
#include "cli/commands/options.h"
#include "cli/commands/subject.h"
#include "cli/commands/watching.h"
#include "cli/input.h"
#include "cli/language.h"
#include "os/errors.h"
#include "os/messages.h"
#include "report/difference.h"
#include "report/json.h"
#include "report/terminal.h"
#include "report/text.h"
#include "runner/excerpt.h"
#include "search/claims.h"
#include "search/conclude.h"
#include "search/sound_checker.h"

namespace snakecheck::cli {
namespace {

constexpr Mode kAsAtAJudge{.start = Start::fresh};
constexpr std::size_t kMostOfAStream = 1 << 17;  // Of each end of a stream.

// One run, and what it comes to.
struct Tried {
  RunResult run;
  search::Trial trial;
};

Tried try_once(search::SystemUnderTest& subject, const search::Input& input) {
  if (subject.runner().kind() == Runner::Kind::program) {
    const RunResult run = subject.runner().run({input.text()}, kAsAtAJudge);
    return {run, search::judge_run(subject.puzzle(), input, run)};
  }
  // Compiled-in code has no streams, but its states are compared too.
  const search::Trial trial = subject.judge(search::agrees_with_oracle, input, kAsAtAJudge);
  return {{}, trial};
}

std::string shown(const std::string& stream) {
  return stream.size() > 2 * kMostOfAStream ? abridged(stream, kMostOfAStream) : stream;
}

// The streams stand above it, so of a crash's story the first line will do.
std::string failure_summary(const Report& report, const search::Puzzle& puzzle,
                            const Tried& tried) {
  const search::Trial& failure = tried.trial;
  if (failure.verdict == Verdict::wrong_answer) return actual_text(report);
  const std::optional<RunResult> quiet = puzzle.checker->without_prints(tried.run);
  return (quiet ? tr("{}, if the last token is its answer", quiet->output) + "\n" : "") +
         first_line(failure.detail);
}

// Of a run that has passed. With a checker or a tolerance it need not be the oracle's.
std::string answer_of(const search::SharedPuzzle& puzzle, const search::Input& input,
                      const Tried& tried) {
  return puzzle->answers_are_numbers ? search::answer_to(*puzzle, input)
                                     : std::string(trimmed(tried.run.output));
}

// Debug prints are shown whole. An answer is shown again below, around its first difference.
void print_stream(const std::string& title, const std::string& text, bool is_whole) {
  print("\n" + title + "\n" +
        (text.empty() ? indented(tr("(nothing)"))
                      : indented(is_whole ? shown(text) : shown_in_part(text), "| ")));
}

void print_run(const Report& report, const search::SharedPuzzle& puzzle, const search::Input& input,
               const Tried& tried) {
  const bool failed = tried.trial.failed();
  print(verdict_text(report), failed ? Tone::bad : Tone::good);
  print_line(fmt::format(": {}, {}", report.subject, report.wording.extent));
  for (const std::string& note : report.result.notes) print(field(tr("note"), note));
  if (puzzle->explainer) print("\n" + puzzle->explainer->walkthrough(input));
  print_stream(tr("Its standard output:"), tried.run.output, puzzle->answers_are_numbers);
  print_stream(tr("Its standard error:"), tried.run.errors, true);
  const std::string& story = report.explanation.illustration.expected;
  const std::string answer =
      story.empty() ? shown_in_part(search::answer_to(*puzzle, input)) : story;
  print("\n" + field(tr("expected"), failed ? expected_text(report) : answer));
  print(field(tr("actual"), failed ? failure_summary(report, *puzzle, tried)
                                   : shown_in_part(answer_of(puzzle, input, tried))));
  if (tried.trial.is_unconfirmed()) print(field(tr("doubt"), tried.trial.doubt));
}

ExitCode run_try(const Arguments& arguments) {
  const std::optional<std::string> file = arguments.text("input");
  if (!file) throw InputError("try needs --input FILE");
  const search::SharedPuzzle puzzle = choose_puzzle(arguments);
  const search::Input input = load_input(*puzzle, *file);
  SubjectSearch search(arguments, puzzle, only_operand(arguments));
  search.skip_sanitizers();

  const Tried tried = try_once(search.subject(), input);
  if (tried.trial.skipped != search::Skip::none) {
    throw InputError(
        *file +
        " is too much for the oracle, so there is no verdict. --oracle-limit gives it longer");
  }
  const bool failed = tried.trial.failed();
  if (failed) search.subject().runner().require_no_refusal(input.text());
  if (!failed && puzzle->traits.cases_may_repeat) search::require_sound_checker(*puzzle, {input});
  const std::string expected = search::answer_to(*puzzle, input);
  search::Result result{.runs = 1};
  if (failed) result.counterexample = search::unshrunk(*puzzle, tried.trial, 1);
  Explanation explanation{
      illustrate(*puzzle, failed ? tried.trial : search::Trial{.input = input})};
  explanation.illustration.shrinking = {};
  if (failed)
    add_inspection(search.subject(), tried.trial, search.options().workers.jobs, explanation);
  if (arguments.has("at") && !arguments.has("watch")) throw InputError("--at needs --watch NAMES");
  std::vector<WatchedValues> watched;
  if (arguments.has("watch"))
    watched = watch_chosen(arguments, search.subject().runner(), input.text());

  Report report = search.report_of(result, explanation, std::nullopt);
  report.wording.extent = tr("on {}", *file);
  report.more_keys = {{"stdout", shown(tried.run.output)},
                      {"stderr", shown(tried.run.errors)},
                      {"expected", answer_json(*puzzle, expected)},
                      {"actual", failed ? tried.trial.actual : answer_of(puzzle, input, tried)}};
  if (arguments.has("watch")) report.more_keys.emplace_back("watched", watched_json(watched));
  if (arguments.has("json")) {
    print_json(json_of(report));
  } else {
    print_run(report, puzzle, input, tried);
    print(inspection_text(report));
    if (arguments.has("watch")) print("\n" + watched_text(watched));
  }
  return report.exit_code();
}

}  // namespace

Command try_command() {
  return {
      "try",
      "[FILE]",
      "Run a solution once on an input, and show what it prints beside the right answer.",
      "try solution.py --input case.in",
      with_subject_choice(
          {{"input", "FILE", "the input, or - for standard input"},
           {"watch", "NAMES", "also show these variables, such as i,best, whenever they change"},
           {"at", "LINE", "show them each time that this line is reached instead"},
           kJson,
           kLang}),
      run_try};
}

}  // namespace snakecheck::cli
