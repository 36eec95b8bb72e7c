#include "oracle/judge.h"

#include <algorithm>
#include <utility>

#include "oracle/oracle.h"

namespace snakecheck {
namespace {

// The next second to compare after `second`. Samples are `last` divided by the powers of eight.
int next_sample(int second, int last, StateSampling sampling) {
  if (sampling == StateSampling::every_second) return second + 1;
  while (last / 8 > std::max(second, 0)) last /= 8;
  return last;
}

Judgement judge_state(const Subject& subject, const Case& game, const State& expected) {
  const State actual = subject.state_at(game, expected.second);
  if (actual == expected) return {};
  return {Verdict::wrong_answer, "",
          "a state differs\nexpected " + describe(expected) + "\nactual   " + describe(actual)};
}

Judgement wrong_answer(const Response& response, const Outcome& expected) {
  return {.verdict = Verdict::wrong_answer,
          .actual = std::to_string(response.answer),
          .detail = response.outcome ? describe(*response.outcome) : "",
          .expected = expected,
          .answer = response.answer};
}

Judgement judge_response(const Subject& subject, const Response& response,
                         const Outcome& expected) {
  const bool wrong_outcome = response.trouble == Verdict::pass && subject.state_at &&
                             response.outcome.value_or(expected) != expected;
  return wrong_outcome ? wrong_answer(response, expected) : judge_answer(response, expected);
}

}  // namespace

Judgement judge_answer(const Response& response, const Outcome& expected) {
  if (response.trouble != Verdict::pass) {
    return {response.trouble, response.output, response.detail, expected};
  }
  return response.answer == expected.end_time ? Judgement{} : wrong_answer(response, expected);
}

Comparison compare(const Subject& subject, const Case& game, StateSampling sampling,
                   std::span<const Subject> twins) {
  // The first failure of the subject, or else of a twin.
  const auto judge_all = [&](Judgement judgement, const auto& judge_twin) {
    for (const Subject& twin : twins) {
      if (judgement.failed()) break;
      judgement = judge_twin(twin);
      if (judgement.failed()) judgement.detail = "with " + twin.name + ": " + judgement.detail;
    }
    return judgement;
  };

  const Response response = subject.run(game);
  Judgement states;
  State state = oracle::start(game);
  state.body.reserve(game.apples.size() + 1);
  int sample = subject.state_at ? next_sample(-1, response.answer - 1, sampling) : -1;
  const auto play_on = [&] {
    while (true) {
      if (state.second == sample && !states.failed()) {
        const auto judge = [&](const Subject& engine) { return judge_state(engine, game, state); };
        states = judge_all(judge(subject), judge);
        sample = next_sample(sample, response.answer - 1, sampling);
      }
      if (const std::optional<Outcome> outcome = oracle::step(game, state)) return *outcome;
    }
  };
  const Outcome expected = play_on();
  Judgement judgement = judge_all(
      judge_response(subject, response, expected),
      [&](const Subject& twin) { return judge_response(twin, twin.run(game), expected); });
  if (!judgement.failed() && states.failed()) {
    judgement = wrong_answer(response, expected);
    judgement.detail = states.detail;
  }
  return {std::move(judgement), expected};
}

}  // namespace snakecheck
