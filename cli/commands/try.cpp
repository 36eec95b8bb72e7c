#include <fmt/ranges.h>

#include "cli/commands/options.h"
#include "cli/commands/subject.h"
#include "cli/input.h"
#include "cli/language.h"
#include "cli/report/json.h"
#include "cli/report/text.h"
#include "cli/terminal.h"
#include "oracle/oracle.h"
#include "os/errors.h"
#include "os/messages.h"
#include "search/claims.h"

namespace snakecheck::cli {
namespace {

std::string cell_text(Cell cell) { return fmt::format("({},{})", cell.row, cell.column); }

std::string events_between(const State& before, const State& after) {
  std::vector<std::string> events;
  if (after.body.size() > before.body.size()) events.push_back(tr("eats"));
  const int quarters = (static_cast<int>(after.heading) - static_cast<int>(before.heading) + 4) % 4;
  if (quarters != 0) events.push_back(quarters == 1 ? tr("turns right (D)") : tr("turns left (L)"));
  return fmt::format("{}", fmt::join(events, ", "));
}

// A line for each second, to lay a program's prints beside.
std::string timeline_of(const Case& game) {
  const std::array headings{tr("right"), tr("down"), tr("left"), tr("up")};
  std::string text;
  const auto add_row = [&](const auto&... cells) {
    text += fmt::format("{:>6}  {:<10}{:<10}{:>6}  {:<9}{}", cells...);
    text.replace(text.find_last_not_of(' ') + 1, text.size(), "\n");
  };
  add_row(tr("second"), tr("head"), tr("tail"), tr("length"), tr("heading"), "");
  State state = oracle::start(game);
  std::optional<Outcome> outcome;
  for (State before = state; !outcome; outcome = oracle::step(game, state)) {
    add_row(state.second, cell_text(state.body.front()), cell_text(state.body.back()),
            state.body.size(), headings[static_cast<int>(state.heading)],
            events_between(before, state));
    before = state;
  }
  add_row(outcome->end_time, cell_text(outcome->head), "", "", "",
          outcome->ending == Ending::wall ? tr("hits the wall") : tr("hits its body"));
  return text;
}

void print_run(const Report& report, const RunResult& run, const Case& game,
               const Judgement& judgement) {
  print(verdict_text(report), judgement.failed() ? Tone::bad : Tone::good);
  print_line(fmt::format(": {}, {}", report.subject, report.extent));
  for (const std::string& note : report.result.notes) print(field(tr("note"), note));
  print("\n" +
        tr("The true game. Rows and columns count from 1, and a turn comes after the move:") +
        "\n" + timeline_of(game));
  const auto print_stream = [](const std::string& title, const std::string& text) {
    print("\n" + title + "\n" + (text.empty() ? indented(tr("(nothing)")) : indented(text, "| ")));
  };
  print_stream(tr("Its standard output:"), run.printed);
  print_stream(tr("Its standard error:"), run.errors);
  print("\n" + field(tr("expected"), expected_text(oracle::play(game))));
  std::string actual = judgement.failed() ? judgement.actual : std::to_string(run.answer);
  if (run.trouble != Verdict::pass && run.trouble != Verdict::wrong_answer) {
    const std::optional<int> last =
        run.trouble == Verdict::bad_output ? last_number_in(run.output) : std::nullopt;
    actual = (last ? tr("{}, if the last token is its answer", *last) + "\n" : "") +
             judgement.detail.substr(0, judgement.detail.find('\n'));
  }
  print(field(tr("actual"), actual));
}

ExitCode run(const Arguments& arguments) {
  const std::optional<std::string> input = arguments.text("input");
  if (!input) throw InputError("try needs --input FILE");
  const Case game = load_case(input);
  SubjectSearch search(arguments, only_operand(arguments), false, false);
  Runner& runner = search.runner();
  const RunResult run = runner.run_one(game, {.start = Start::fresh});
  const Judgement judgement =
      agrees_with_oracle({runner.name(), [&](const Case&) -> Response { return run; }}, game);

  Report report{.subject = runner.name(),
                .result = {1, std::nullopt, runner.notes()},
                .extent = tr("on {}", *input)};
  if (judgement.failed()) report.result.counterexample = {game, judgement, size_of(game), 1};
  report.more_keys = {
      {"stdout", run.printed},
      {"stderr", run.errors},
      {"expected", oracle::play(game).end_time},
      {"actual", judgement.failed() ? judgement.actual : std::to_string(run.answer)}};
  arguments.has("json") ? print_line(json_of(report).text())
                        : print_run(report, run, game, judgement);
  return report.exit_code();
}

}  // namespace

Command try_command() {
  return {
      "try",
      "[FILE]",
      "Run a solution once on an input, and show what it prints beside the true game.",
      "try solution.py --input case.in",
      with_subject_choice({{"input", "FILE", "the input, or - for standard input"}, kJson, kLang}),
      run};
}

}  // namespace snakecheck::cli
