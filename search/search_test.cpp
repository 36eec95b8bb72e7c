#include <csignal>

#include <gmock/gmock.h>

#include "core/testing.h"
#include "generators/profiles.h"
#include "oracle/oracle.h"
#include "os/interrupt.h"
#include "search/check.h"
#include "search/claims.h"
#include "search/corpus.h"
#include "search/exposure.h"
#include "search/failure_store.h"
#include "search/pairing.h"
#include "search/testing.h"
#include "subjects/baselines.h"
#include "subjects/code_runner.h"
#include "subjects/engines.h"
#include "subjects/faults/textbook.h"

namespace snakecheck {
namespace {

using enum Verdict;
using testing::Contains;
using testing::HasSubstr;

const SearchOptions kOnTwo{{2}};

TEST(Subjects, TheCorpusTheBaselinesAndTheUnfaultedTextbookAgreeWithTheOracle) {
  CodeRunner simulator(bitset_simulator());
  const Result replayed = check_answers(simulator, listed(corpus_games()), {}, kOnTwo);
  EXPECT_EQ(replayed.verdict(), pass);
  EXPECT_GT(replayed.runs, 50);
  for (const Subject& subject : {answering(solve_with_byte_grid), answering(solve_with_deque),
                                 Subject{"", play_as<Textbook>}}) {
    CodeRunner runner(subject, true);
    EXPECT_EQ(check(runner, 0, 2500, kOnTwo).verdict(), pass);
  }
}

TEST(Faults, ShrinkToTheirTrueMinimum) {
  int compared = 0;
  for (const Fault& fault : faults_of_rules()) {
    const auto case_at = [](std::int64_t i) { return swarm().draw(2, i); };
    const int size = minimized_size(fault, first_failure(fault, case_at, 2000).failure.value());
    EXPECT_EQ(true_minimum(fault, std::min(size, 11), {2}), size) << fault.name;
    ++compared;
  }
  EXPECT_GT(compared, 15);
}

TEST(Exhaust, ShardsShareOutEveryCase) {
  CodeRunner simulator(bitset_simulator());
  std::int64_t runs = 0;
  for (int shard = 0; shard < 3; ++shard) runs += exhaust(simulator, 8, {shard, 3}, kOnTwo).runs;
  std::int64_t cases = 0;
  for (const Shape shape : shapes_up_to(8)) {
    enumerate(shape, {}, [&](const Case&) { return ++cases > 0; });
  }
  EXPECT_EQ(runs, cases);
  CodeRunner fault(find_fault("start-unmarked")->subject(), true);
  EXPECT_EQ(exhaust(fault, 7, {}, kOnTwo).verdict(), pass);
  EXPECT_TRUE(exhaust(fault, 8, {}, kOnTwo).counterexample.value().proved_smallest);
}

TEST(Screening, ASimulatorThatIsWrongIsNeverAVerdict) {
  const auto off_by_one = [](const Case& game) {
    Outcome outcome = simulate(game);
    ++outcome.end_time;
    return outcome;
  };
  EXPECT_THAT(
      [&] {
        agrees_when_screened_by(off_by_one, answering(solve_with_deque), case_of(kFirstSample));
      },
      testing::ThrowsMessage<EnginesDiffer>(HasSubstr(lines(kFirstSample))));
  // A subject with the same mistake is never a disagreement, so only the audit can see it.
  const Subject alike = wrong_if([](const Case&) { return true; });
  EXPECT_THROW(for (int i = 0; i < 500; ++i)
                   agrees_when_screened_by(off_by_one, alike, swarm().draw(1, i)),
               EnginesDiffer);
}

TEST(Check, GivesUpOnlyTheStartsThatDisagreeWithAFreshOne) {
  ScriptedRunner leaky(
      [](const Case&, Mode mode) { return mode.start == Start::in_place ? wrong_answer : pass; });
  const Result result = check(leaky, 1, 100, kOnTwo);
  EXPECT_EQ(result.verdict(), pass);
  EXPECT_EQ(result.runs, 100);
  EXPECT_EQ(leaky.quickest(Build::plain), Start::warm);
  ScriptedRunner unfit(
      [](const Case&, Mode mode) { return mode.start == Start::fresh ? pass : crash; });
  EXPECT_EQ(check(unfit, 1, 100, kOnTwo).verdict(), pass);
  EXPECT_THAT(unfit.notes(), Contains(HasSubstr("each run had a new one")));
}

TEST(Check, RunsTheUsersTestsAgainOnceTheirServerIsGivenUp) {
  const Case test = case_of("77/0/1/5 D");
  ScriptedRunner runner([&](const Case& game, Mode mode) {
    return (game == test) == (mode.start == Start::fresh) ? wrong_answer : pass;
  });
  EXPECT_EQ(check(runner, 1, 100, {.minimize = {0}, .tests = {test}}).verdict(), wrong_answer);
}

TEST(Minimize, AHurriedRunDoesNotTurnATimeoutIntoAnotherVerdict) {
  const Case hang = case_of("5/0/1/9 D");
  ScriptedRunner runner([&](const Case& game, Mode mode) {
    return game == hang || mode.hurried ? timeout : wrong_answer;
  });
  EXPECT_EQ(minimize(runner, hang, {}).verdict(), timeout);
}

TEST(Check, ReplacesAWornServerAndGoesOn) {
  int runs = 0;
  ScriptedRunner runner([&](const Case&, Mode mode) {
    return mode.start == Start::in_place && ++runs % 1000 == 0 ? memory_limit : pass;
  });
  EXPECT_EQ(check(runner, 1, 3500, {}).runs, 3500);
  EXPECT_EQ(runs, 3500);
  EXPECT_EQ(runner.renewals, 3);
  EXPECT_EQ(runner.quickest(Build::plain), Start::in_place);
}

TEST(Check, AServerCannotHideAFailureInAnyKindOfGame) {
  for (const Landmark& kind : landmarks()) {
    ScriptedRunner runner([&](const Case& game, Mode mode) {
      return mode.start == Start::fresh && kind.reached(traits_of(game, simulate(game)))
                 ? wrong_answer
                 : pass;
    });
    EXPECT_EQ(check(runner, 1, 100, {.minimize = {0}}).verdict(), wrong_answer) << kind.name;
  }
}

TEST(Check, AFailureThatDoesNotRepeatIsFlakyNotAPass) {
  int runs = 0;
  ScriptedRunner once([&](const Case&, Mode mode) {
    return mode.start == Start::fresh && ++runs == 1 ? crash : pass;
  });
  EXPECT_EQ(check(once, 1, 100, {}).counterexample.value().judgement.detail,
            "this input gives crash on one run and passes on another");
}

TEST(Check, ASanitizedRunCountsOnlyIfItReachedItsEnd) {
  const auto sanitized_as = [](Verdict verdict) {
    ScriptedRunner runner(
        [=](const Case&, Mode mode) { return mode.build == Build::sanitized ? verdict : pass; });
    return exhaust(runner, 4, {}, kOnTwo);
  };
  EXPECT_EQ(sanitized_as(pass).evidence.sanitized_runs, sanitized_as(pass).runs);
  EXPECT_EQ(sanitized_as(undefined_behavior).verdict(), undefined_behavior);
  const Result died = sanitized_as(crash);
  EXPECT_EQ(died.verdict(), pass);
  EXPECT_EQ(died.evidence.sanitized_runs, 0);
  EXPECT_THAT(died.notes, Contains(HasSubstr("did not reach its end")));
}

TEST(Check, ShrinkingKeepsTheVerdictAndItsTimeLimit) {
  ScriptedRunner runner(
      [](const Case& game, Mode) { return game.board_side > 5 ? crash : wrong_answer; });
  const Case start = case_of(kFirstSample);
  EXPECT_EQ(minimize(runner, start, {}).counterexample.value().game, case_of("6/0/1/1 L"));
  const Result stopped = minimize(runner, start, {.minimize = {0}});
  EXPECT_EQ(stopped.counterexample.value().game, start);
  EXPECT_EQ(stopped.notes.size(), 1U);
}

TEST(Check, AFailureIsOnDiskBeforeItIsShrunk) {
  const os::ScratchFolder out;
  FailureStore store(out.path(), out.path());
  const Case start = case_of(kFirstSample);
  bool saved_in_time = true;
  ScriptedRunner runner([&](const Case& game, Mode) {
    if (game != start)
      saved_in_time &=
          std::filesystem::exists(out.path() / (saved_name(start, out.path()) + ".in"));
    return wrong_answer;
  });
  const Case smallest = minimize(runner, start, {.store = &store}).counterexample.value().game;
  EXPECT_TRUE(saved_in_time);
  EXPECT_EQ(FailureStore(out.path(), {}).remembered(), (std::vector{smallest, start}));
  os::write_file(out.path() / "mine.in", "");
  store.keep_only(smallest);
  EXPECT_EQ(os::entries_of(out.path()).size(), 3U);
}

TEST(CheckDeathTest, AnInterruptEndsTheShrinkingButKeepsTheFailure) {
  const auto interrupted = [] {
    os::catch_interrupts();
    int runs = 0;
    ScriptedRunner runner(
        [&](const Case&, Mode) { return ++runs == 8 ? (raise(SIGTERM), crash) : crash; });
    const Case start = case_of(kFirstSample);
    const Result result = minimize(runner, start, {});
    _exit(result.interrupted && size_of(result.counterexample.value().game) < size_of(start) ? 7
                                                                                             : 1);
  };
  EXPECT_EXIT(interrupted(), testing::ExitedWithCode(7), "");
}

TEST(Canary, NoBlindCaseExposesIt) {
  EXPECT_FALSE(first_failure(
                   canary_fault(), [](std::int64_t i) { return search_case(1, i); }, 10'000)
                   .failure);
  Case open = case_of("10/8/5 1/5 2/5 3/5 4/5 5/5 6/5 7/5 8/5/9 D/18 D/19 D/20 D/28 D");
  EXPECT_TRUE(agrees_with_oracle(canary_fault().subject(), open).failed());
}

TEST(Pairing, KnowsTheLayoutsOfJudges) {
  for (const auto& [input, answer] : std::initializer_list<std::pair<os::Path, os::Path>>{
           {"data/secret/a-in-b.in", "data/secret/a-in-b.ans"},
           {"tests/01", "tests/01.a"},
           {"snake.in.1", "snake.out.1"},
           {"input/input00.txt", "output/output00.txt"},
           {"input/1", "output/1"},
           {"in/1.txt", "out/1.txt"},
           {"input1.txt", "output1.txt"},
           {"1.in", "1.sol"},
           {"1.INP", "1.OK"},
           {"1.in.txt", "1.out.txt"},
           {"1/input.txt", "1/expected.txt"},
           {"out/1.in", "out/1.out"},
           {"1.txt", "1.ans"}}) {
    const Pairing pairing = pair_files({answer, input, "README.txt", "9.ans", "solution.cpp"});
    ASSERT_EQ(pairing.tests.size(), 1U) << input;
    EXPECT_EQ(pairing.tests[0].input, input);
    EXPECT_EQ(pairing.tests[0].answers, std::vector{answer});
    EXPECT_EQ(pairing.left_over.size(), 3U) << input;
  }
}

}  // namespace
}  // namespace snakecheck
