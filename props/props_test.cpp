#include <atomic>
#include <cstdlib>

#include <gtest/gtest.h>

#include "core/simulator.h"
#include "core/testing.h"
#include "generators/order.h"
#include "generators/profiles.h"
#include "generators/suite.h"
#include "oracle/judge.h"
#include "props/check.h"
#include "props/exhaust.h"
#include "props/replay.h"
#include "props/run_properties.h"
#include "props/strength.h"
#include "subjects/baselines.h"
#include "subjects/engines.h"
#include "subjects/textbook.h"

namespace snakecheck {
namespace {

Subject answering(const std::function<int(const Case&)>& solve) {
  return {"test", [=](const Case& game) { return Response{.answer = solve(game)}; }};
}

// Off by one wherever `wrong` holds.
Subject wrong_if(const std::function<bool(const Case&)>& wrong) {
  return answering(
      [=](const Case& game) { return simulate(game).end_time + (wrong(game) ? 1 : 0); });
}

Contender trusted(const Subject& subject) {
  return trusted_contender("test", against_oracle(subject));
}

PropertyResult run_named(std::string_view name, const Subject& subject, int jobs = 2) {
  return run_property(*std::ranges::find(properties(), name, &Property::name), subject,
                      {1, 2000, true}, {jobs});
}

TEST(Subjects, TheCorpusTheBaselinesAndTheUnfaultedTextbookAgreeWithTheOracle) {
  const Result replayed = replay_corpus(contender_of(bitset_simulator()), {2});
  EXPECT_EQ(replayed.verdict(), Verdict::pass);
  EXPECT_GT(replayed.runs, 50);
  for (const Subject& subject : {answering(solve_with_byte_grid), answering(solve_with_deque),
                                 Subject{"", play_as<Textbook>}}) {
    EXPECT_EQ(check(trusted(subject), {}, {2}).verdict(), Verdict::pass);
  }
}

TEST(Faults, TheSuiteAndThePropertyExposeEachOne) {
  EXPECT_GE(faults().size(), 30U);
  for (const Fault& fault : faults()) {
    EXPECT_TRUE(first_failure(
                    fault, [](std::int64_t i) { return suite()[i].game; }, std::ssize(suite()))
                    .failure)
        << fault.name;
    EXPECT_TRUE(first_failure(
                    fault, [](std::int64_t i) { return swarm().draw(1, i); }, 2000)
                    .failure)
        << fault.name;
  }
}

TEST(Faults, ShrinkToTheirTrueMinimum) {
  int compared = 0;
  for (const Fault& fault : faults_of_rules()) {
    const Case failing = *first_failure(
                              fault, [](std::int64_t i) { return swarm().draw(2, i); }, 2000)
                              .failure;
    const int size = minimized_size(fault, failing);
    EXPECT_EQ(true_minimum(fault, std::min(size, 11), {2}), size) << fault.name;
    ++compared;
  }
  EXPECT_GT(compared, 15);
}

TEST(Properties, EachLawCanFail) {
  const auto fails = [](std::string_view name, const Subject& subject) {
    return run_named(name, subject).failed();
  };
  EXPECT_TRUE(fails("apple_order_is_irrelevant", find_fault("apples-in-order")->subject()));
  EXPECT_TRUE(
      fails("apples_off_the_path_are_irrelevant", find_fault("apples-transposed")->subject()));
  EXPECT_TRUE(fails("turns_after_the_end_are_irrelevant",
                    wrong_if([](const Case& game) { return game.turns.back().time > 5000; })));
  EXPECT_TRUE(
      fails("a_larger_board_only_moves_two_walls", find_fault("gives-up-at-area")->subject()));
  Subject torn = bitset_simulator();
  torn.state_at = [](const Case& game, int second) {
    State state = state_at(game, second);
    if (state.body.size() == 3) std::swap(state.body[0], state.body[1]);
    return state;
  };
  EXPECT_TRUE(fails("state_is_a_whole_snake", torn));
  EXPECT_TRUE(fails("simulator_equals_oracle_in_every_second", torn));
  EXPECT_FALSE(run_named("state_is_a_whole_snake", answering(solve_with_deque)).skipped.empty());
}

TEST(Properties, TheResultDoesNotDependOnTheJobs) {
  const Subject subject = wrong_if([](const Case& game) { return fingerprint(game) % 300 == 0; });
  const PropertyResult one = run_named("simulator_equals_oracle", subject, 1);
  const PropertyResult many = run_named("simulator_equals_oracle", subject, 5);
  ASSERT_TRUE(one.counterexample && many.counterexample);
  EXPECT_EQ(one.counterexample->game, many.counterexample->game);
  EXPECT_EQ(one.counterexample->found_after, many.counterexample->found_after);
  EXPECT_EQ(one.runs, many.runs);
}

TEST(Properties, ACrashIsMinimizedToo) {
  const Subject subject = wrong_if(
      [](const Case& game) { return apple_count(game) > 1 ? (std::abort(), true) : false; });
  const PropertyResult result = run_property(properties().front(), subject, {1, 100}, {2});
  EXPECT_EQ(result.verdict(), Verdict::crash);
  EXPECT_EQ(size_of(result.counterexample.value().game), 5);
}

TEST(Exhaust, ShardsShareOutEveryCase) {
  const Contender simulator = contender_of(bitset_simulator());
  std::int64_t runs = 0;
  for (int shard = 0; shard < 3; ++shard) runs += exhaust(simulator, 8, {shard, 3}, {}, {2}).runs;
  std::int64_t cases = 0;
  for (const Shape shape : shapes_up_to(8))
    enumerate(shape, {}, [&](const Case&) { return ++cases > 0; });
  EXPECT_EQ(runs, cases);
  const Contender fault = contender_of(*find_fault("start-unmarked"));
  EXPECT_EQ(exhaust(fault, 7, {}, {}, {2}).verdict(), Verdict::pass);
  EXPECT_TRUE(exhaust(fault, 8, {}, {}, {2}).counterexample.value().proved_smallest);
}

TEST(Check, NamesAMistakeOnlyWhereEveryAnswerMatches) {
  for (const char* name :
       {"start-unmarked", "apple-stays", "tail-moves-first", "turn-table-too-small"}) {
    const CheckResult result = check(contender_of(*find_fault(name)), {}, {2});
    ASSERT_TRUE(result.diagnosis) << name;
    EXPECT_EQ(result.diagnosis->fault->name, name);
  }
  const Subject nearly = answering([](const Case& game) {
    return find_fault("apple-stays")->run(game).answer + (game.board_side == 100 ? 1 : 0);
  });
  const CheckResult result = check(trusted(nearly), {}, {2});
  EXPECT_EQ(result.verdict(), Verdict::wrong_answer);
  EXPECT_FALSE(result.diagnosis);
}

TEST(Check, DistrustsAServerThatDisagreesAndAResultThatDoesNotRepeat) {
  const Trial right = against_oracle(bitset_simulator());
  const Trial wrong = against_oracle(wrong_if([](const Case&) { return true; }));
  const auto served = [](const Trial& warm, const Trial& fresh) {
    return Contender{"test", warm,
                     warm,   fresh,
                     {},     std::make_shared<Contender>(Contender{"test", fresh, fresh, fresh})};
  };
  const CheckResult misjudged = check(served(wrong, right), {.runs = 100}, {2});
  EXPECT_EQ(misjudged.verdict(), Verdict::pass);
  EXPECT_EQ(misjudged.notes.size(), 1U);
  EXPECT_EQ(check(served(right, wrong), {.runs = 100}, {2}).counterexample.value().game,
            case_of("2/0/1/1 L"));

  std::atomic<int> runs = 0;
  const Trial moody = [&](const Case& game) { return ++runs % 3 == 0 ? right(game) : wrong(game); };
  EXPECT_EQ(check({"test", moody, moody, moody}, {.runs = 100}, {1}).verdict(), Verdict::flaky);
}

TEST(Check, LooksPastACrashAtTheEdgeOfALimit) {
  int runs = 0;
  const auto overflowing = [&](int sure_from) {
    const Trial trial = [&, sure_from](const Case& game) {
      const int seconds = simulate(game).end_time;
      const bool crashes = seconds >= sure_from || (seconds >= 1000 && ++runs % 3 != 0);
      return crashes ? Judgement{Verdict::crash, "", "too deep"} : Judgement{};
    };
    return check({"test", trial, trial, trial}, {.runs = 60, .minimize = {.seconds = 0}}, {1});
  };
  const CheckResult sure = overflowing(9000);
  EXPECT_EQ(sure.verdict(), Verdict::crash);
  EXPECT_GE(simulate(sure.counterexample.value().game).end_time, 9000);
  runs = 0;
  EXPECT_EQ(overflowing(kMaxTime + 1).counterexample.value().judgement.detail,
            "this input gives crash on one run and passes on another\ntoo deep");
}

TEST(Check, ShrinkingKeepsTheVerdictAndItsTimeLimit) {
  const Trial trial = [](const Case& game) {
    return Judgement{game.board_side > 5 ? Verdict::crash : Verdict::wrong_answer};
  };
  const Case start = case_of(kFirstSample);
  EXPECT_EQ(minimize(trusted_contender("", trial), start, {}, {}).counterexample.value().game,
            case_of("6/0/1/1 L"));
  const Result stopped = minimize(trusted_contender("", trial), start, {.seconds = 0}, {});
  EXPECT_EQ(stopped.counterexample.value().game, start);
  EXPECT_EQ(stopped.notes.size(), 1U);
}

}  // namespace
}  // namespace snakecheck
