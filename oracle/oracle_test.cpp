#include "oracle/oracle.h"

#include <gtest/gtest.h>

#include "core/testing.h"
#include "oracle/judge.h"

namespace snakecheck {
namespace {

Subject honest() {
  return {"honest", [](const Case& game) { return response_of(oracle::play(game)); },
          oracle::state_at};
}

Subject with_outcome(Outcome outcome) {
  return {"fixed", [=](const Case&) { return response_of(outcome); }, oracle::state_at};
}

Subject wrong_in_second(int wrong) {
  Subject subject = honest();
  subject.state_at = [=](const Case& game, int second) {
    State state = oracle::state_at(game, second);
    if (second == wrong) state.apples.clear();
    return state;
  };
  return subject;
}

TEST(Oracle, GivesTheKnownAnswers) {
  for (const auto& [text, answer] : {std::pair{kFirstSample, 9},
                                     {"10/4/1 2/1 3/1 4/1 5/4/8 D/10 D/11 D/13 L", 21},
                                     {"10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L", 13},
                                     {"5/2/2 5/2 4/6/4 D/5 D/6 D/7 D/8 D/9 D", 14},
                                     {"3/0/7/1 D/2 L/3 L/4 L/5 L/6 L/7 L", 9},
                                     {"2/0/1/10000 D", 2}}) {
    EXPECT_EQ(oracle::play(case_of(text)).end_time, answer) << text;
  }
}

TEST(Oracle, StopsAtTheLastLivingState) {
  EXPECT_EQ(describe(oracle::state_at(case_of("2/1/1 2/1/1 D"), 50)),
            "second 2, heading down, body (2,2) (1,2), apples none");
}

TEST(Judge, HoldsAnEngineToEveryPartOfItsOutcome) {
  const Case game = case_of(kFirstSample);
  EXPECT_FALSE(compare(with_outcome({9, Ending::wall, {7, 4}, 2, 1}), game).judgement.failed());
  for (const Outcome& outcome : {Outcome{8, Ending::wall, {7, 4}, 2, 1},
                                 {9, Ending::body, {7, 4}, 2, 1},
                                 {9, Ending::wall, {6, 4}, 2, 1},
                                 {9, Ending::wall, {7, 4}, 3, 1},
                                 {9, Ending::wall, {7, 4}, 2, 0}}) {
    const Judgement judgement = compare(with_outcome(outcome), game).judgement;
    EXPECT_EQ(judgement.verdict, Verdict::wrong_answer);
    EXPECT_EQ(judgement.detail, describe(outcome));
  }
}

TEST(Judge, ComparesStatesAlongTheWay) {
  const Case game = case_of(kFirstSample);
  for (int second = 0; second < 9; ++second) {
    EXPECT_TRUE(
        compare(wrong_in_second(second), game, StateSampling::every_second).judgement.failed());
    EXPECT_EQ(compare(wrong_in_second(second), game).judgement.failed(),
              second == 1 || second == 8);
  }
}

TEST(Judge, HoldsAnEngineToEveryPartOfItsState) {
  using Spoil = void (*)(State&);
  for (const Spoil spoil : std::initializer_list<Spoil>{
           [](State& state) { ++state.second; }, [](State& state) { state.heading = Heading::up; },
           [](State& state) { ++state.body.back().column; },
           [](State& state) { ++state.apples.back().row; }}) {
    Subject subject = honest();
    subject.state_at = [=](const Case& game, int second) {
      State state = oracle::state_at(game, second);
      spoil(state);
      return state;
    };
    EXPECT_EQ(compare(subject, case_of(kFirstSample)).judgement.verdict, Verdict::wrong_answer);
  }
}

TEST(Judge, NamesTheTwinThatIsWrong) {
  const Case game = case_of(kFirstSample);
  for (const Subject& twin : {wrong_in_second(8), with_outcome({})}) {
    const std::vector<Subject> twins{honest(), twin, honest()};
    const Judgement judgement = compare(honest(), game, StateSampling::sampled, twins).judgement;
    EXPECT_TRUE(judgement.detail.starts_with("with " + twin.name + ": ")) << judgement.detail;
  }
}

TEST(Judge, HoldsOthersToTheirAnswerAlone) {
  const auto judged = [](const Response& response) {
    return compare({"", [=](const Case&) { return response; }}, case_of(kFirstSample)).judgement;
  };
  EXPECT_FALSE(judged(response_of({.end_time = 9})).failed());
  EXPECT_EQ(judged({.answer = 7}).actual, "7");
  EXPECT_EQ(judged({.trouble = Verdict::crash, .answer = 9}).verdict, Verdict::crash);
}

TEST(Verdict, KindsOfWrongAnswerKeepTheNamesOfStoredFindings) {
  const Outcome wall{.end_time = 5, .ending = Ending::wall};
  const Outcome bite{.end_time = 5, .ending = Ending::body};
  EXPECT_EQ(kind_of_wrong_answer(4, wall), "ends before the wall");
  EXPECT_EQ(kind_of_wrong_answer(6, bite), "lives past the bite");
  EXPECT_EQ(kind_of_wrong_answer(5, wall), "the right second, but a wrong outcome or state");
}

TEST(Verdict, NamesAreTheContracts) {
  int number = 0;
  for (const char* name : {"pass", "wrong-answer", "bad-output", "crash", "timeout", "memory-limit",
                           "output-limit", "undefined-behavior", "flaky"}) {
    EXPECT_EQ(name_of(static_cast<Verdict>(number)), name);
    EXPECT_EQ(verdict_named(name), static_cast<Verdict>(number++));
  }
  EXPECT_FALSE(verdict_named("fine"));
}

}  // namespace
}  // namespace snakecheck
