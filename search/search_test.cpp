// The searches, on a puzzle that is not Snake.
#include <unistd.h>

#include <csignal>

#include <gmock/gmock.h>

#include "os/interrupt.h"
#include "runner/build.h"
#include "search/check.h"
#include "search/failure_store.h"
#include "search/pairing.h"
#include "search/testing.h"
#include "search/tests.h"

namespace snakecheck::search {
namespace {

using enum Verdict;
using testing::Contains;
using testing::HasSubstr;
using Occasion = ScriptedRunner::Occasion;

const Input kLong = input_of({5, 1, 7, 2, 9, 3});

TEST(Check, FindsAndShrinksTheMistakeOfARealProgram) {
  const os::ScratchFolder scratch;
  os::write_file(scratch.path() / "a.py",
                 "print(max([0, *map(int, open('in.txt').read().split())]))");
  const auto puzzle = largest_number();
  SystemUnderTest subject(puzzle,
                          open_file(read_source(scratch.path() / "a.py"), {}, task_of(*puzzle)));
  const Counterexample found = check(subject, 1, 500, {{2}}).counterexample.value();
  EXPECT_EQ(found.size, 1);
  EXPECT_EQ(found.trial.actual, "0");
  EXPECT_EQ(found.trial.expected + "\n", found.input().text());
}

TEST(Check, AuditsAFewCasesBeforeItSearches) {
  int served = 0;
  SystemUnderTest subject = scripted([&](const Occasion& run) {
    served += run.mode.start == Start::fresh ? 0 : 1;
    return run.mode.start == Start::fresh ? wrong_answer : pass;
  });
  const Result result = check(subject, 1, 150'000, {.minimize = {0}});
  EXPECT_EQ(result.counterexample.value().found_after, 1);
  EXPECT_LT(served, 10);
}

TEST(Check, RunsTheUsersTestsAgainOnceTheirServerIsGivenUp) {
  SystemUnderTest subject = scripted([&](const Occasion& run) {
    const bool is_test = run.numbers == Numbers{777};
    return is_test == (run.mode.start == Start::fresh) ? wrong_answer : pass;
  });
  const Options options{.minimize = {0}, .tests = {input_of({777})}};
  EXPECT_EQ(check(subject, 1, 100, options).verdict(), wrong_answer);
}

TEST(Check, ASanitizedRunCountsOnlyIfItReachedItsEnd) {
  const auto sanitized_as = [](Verdict verdict) {
    SystemUnderTest subject = scripted(
        [=](const Occasion& run) { return run.mode.build == Build::sanitized ? verdict : pass; });
    return check(subject, 1, 50, {{2}});
  };
  EXPECT_EQ(sanitized_as(pass).evidence.sanitized_runs, 50);
  EXPECT_EQ(sanitized_as(undefined_behavior).verdict(), undefined_behavior);
  const Result died = sanitized_as(crash);
  EXPECT_EQ(died.verdict(), pass);
  EXPECT_EQ(died.evidence.sanitized_runs, 0);
  EXPECT_THAT(died.notes, Contains(HasSubstr("did not reach its end")));
}

TEST(Minimize, AShortenedTimeLimitDoesNotTurnATimeoutIntoAnotherVerdict) {
  SystemUnderTest subject = scripted([&](const Occasion& run) {
    const bool is_short = run.mode.time_limit == TimeLimit::shortened;
    return input_of(run.numbers) == kLong || is_short ? timeout : wrong_answer;
  });
  EXPECT_EQ(minimize(subject, kLong, {}).verdict(), timeout);
}

TEST(Minimize, KeepsTheVerdictAndItsTimeLimit) {
  SystemUnderTest subject =
      scripted([](const Occasion& run) { return run.numbers.size() > 2 ? crash : wrong_answer; });
  const Counterexample found = minimize(subject, kLong, {}).counterexample.value();
  EXPECT_EQ(found.input().text(), "5 1 7\n");
  EXPECT_EQ(found.trial.expected, "7");
  EXPECT_EQ(found.original_size, 6);
  const Result stopped = minimize(subject, kLong, {.minimize = {0}});
  EXPECT_EQ(stopped.counterexample.value().input(), kLong);
  EXPECT_EQ(stopped.notes.size(), 1U);
}

TEST(Minimize, AFailureIsOnDiskBeforeItIsShrunk) {
  const os::ScratchFolder out;
  const Puzzle puzzle = *largest_number();
  FailureStore store(puzzle, out.path(), out.path());
  const os::Path file = out.path() / (saved_name(kLong, out.path()) + ".in");
  bool saved_in_time = true;
  SystemUnderTest subject = scripted([&](const Occasion& run) {
    if (input_of(run.numbers) != kLong) saved_in_time &= std::filesystem::exists(file);
    return wrong_answer;
  });
  const Input smallest = minimize(subject, kLong, {.store = &store}).counterexample.value().input();
  EXPECT_TRUE(saved_in_time);
  EXPECT_EQ(FailureStore(puzzle, out.path(), {}).remembered(), (std::vector{smallest, kLong}));
  os::write_file(out.path() / "mine.in", "");
  store.keep_only(smallest);
  EXPECT_EQ(os::entries_of(out.path()).size(), 3U);
}

TEST(MinimizeDeathTest, AnInterruptEndsTheShrinkingButKeepsTheFailure) {
  const auto interrupted = [] {
    os::catch_interrupts();
    int runs = 0;
    SystemUnderTest subject = scripted([&](const Occasion&) {
      if (++runs == 8) raise(SIGTERM);
      return crash;
    });
    const Result result = minimize(subject, kLong, {});
    _exit(result.interrupted && result.counterexample.value().size < 6 ? 7 : 1);
  };
  EXPECT_EXIT(interrupted(), testing::ExitedWithCode(7), "");
}

TEST(Tests, AreHeldAgainstThePuzzle) {
  const os::ScratchFolder folder;
  for (const auto& [name, text] : Files{{"1.in", "3 4"}, {"1.out", "3"}, {"2.in", "none"}}) {
    os::write_file(folder.path() / name, text);
  }
  const TestFolder tests = read_test_folder(*largest_number(), folder.path());
  EXPECT_THAT(tests.wrong_answers, Contains(HasSubstr("1.out: found '3', but the answer is 4")));
  EXPECT_THAT(tests.invalid, Contains(HasSubstr("2.in:1: there is no number")));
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
}  // namespace snakecheck::search
