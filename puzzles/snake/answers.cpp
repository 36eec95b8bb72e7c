#include "puzzles/snake/answers.h"

#include <charconv>

#include <re2/re2.h>

#include "generators/route.h"
#include "oracle/judge.h"
#include "os/messages.h"
#include "puzzles/snake/code_runner.h"
#include "puzzles/snake/engines.h"
#include "puzzles/snake/input.h"
#include "runner/excerpt.h"
#include "runner/trouble.h"
#include "search/isolation.h"

namespace snakecheck::snake {
namespace {

std::optional<int> whole_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

// Stored findings are named after these spellings, so they never change.
std::string cause_of(const Judgement& typed, const RunResult& run) {
  if (run.trouble != Verdict::pass) return run.cause;
  if (typed.answer && typed.expected) return kind_of_wrong_answer(*typed.answer, *typed.expected);
  if (typed.verdict == Verdict::bad_output) {
    return typed.actual.empty() ? "it printed nothing" : "the output must be one whole number";
  }
  return typed.verdict == Verdict::crash ? typed.detail : "";  // A planted fault's own word.
}

}  // namespace

Response response_to(const RunResult& run) {
  if (run.trouble != Verdict::pass) {
    return {.trouble = run.trouble, .output = abridged(run.output), .detail = run.detail};
  }
  const std::string_view text = trimmed(run.output);
  const std::optional<int> answer = whole_number(text);
  if (answer && text == std::to_string(*answer)) return {.answer = *answer};
  // No int holds it, so it is a number, and wrong.
  static const RE2 huge("-?[1-9][0-9]+");
  if (RE2::FullMatch(std::string(text), huge)) {
    return {.trouble = Verdict::wrong_answer, .output = abridged(text)};
  }
  return {.trouble = Verdict::bad_output,
          .output = abridged(text),
          .detail = text.empty() ? tr("it printed nothing") + and_errors(run.errors)
                                 : tr("the output must be one whole number")};
}

std::optional<int> last_number_in(std::string_view output) {
  output = trimmed(output);
  return whole_number(output.substr(output.find_last_of(kBlanks) + 1));
}

std::optional<int> answer_in(const search::Trial& failure) {
  return failure.verdict == Verdict::wrong_answer ? whole_number(failure.actual) : std::nullopt;
}

search::Trial trial_of(const Judgement& typed, const search::Input& given, const RunResult& run) {
  if (!typed.failed()) return {};
  return {.verdict = typed.verdict,
          .input = typed.game ? input_of(*typed.game) : given,
          .expected = typed.expected ? std::to_string(typed.expected->end_time) : "",
          .actual = typed.actual,
          .cause = cause_of(typed, run),
          .detail = typed.detail,
          .origin = run.origin};
}

search::Claim claim_of(Judgement (*typed)(const Subject&, const Case&)) {
  return [typed](search::SystemUnderTest& subject, const search::Input& input, Mode mode) {
    const Case& game = game_of(input);
    const auto* code = dynamic_cast<const CodeRunner*>(&subject.runner());
    RunResult last;
    const auto run = [&](const Case& asked) {
      if (code == nullptr) {
        last = subject.runner().run({write_case(asked)}, mode);
        return response_to(last);
      }
      search::announce_case([&] { return write_case(asked); });
      return code->subject().run(asked);
    };
    Subject asked{subject.runner().name(), run};
    if (code != nullptr) asked.state_at = code->subject().state_at;
    const Judgement judgement = typed(asked, game);
    return trial_of(judgement, input, last);
  };
}

Judgement agrees_in_every_second(const Subject& subject, const Case& game) {
  const bool affordable = is_bitset_simulator(subject) || Route(game).wall_time() <= 500;
  return compare(subject, game, affordable ? StateSampling::every_second : StateSampling::sampled)
      .judgement;
}

}  // namespace snakecheck::snake
