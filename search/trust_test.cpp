#include "search/trust.h"

#include <gmock/gmock.h>

#include "search/check.h"
#include "search/testing.h"

namespace snakecheck::search {
namespace {

using enum Verdict;
using testing::Contains;
using testing::HasSubstr;
using Occasion = ScriptedRunner::Occasion;

TEST(Trust, GivesUpOnlyTheStartsThatDisagreeWithAFreshOne) {
  SystemUnderTest leaky = scripted(
      [](const Occasion& run) { return run.mode.start == Start::in_place ? wrong_answer : pass; });
  const Result result = check(leaky, 1, 100, {});
  EXPECT_EQ(result.verdict(), pass);
  EXPECT_EQ(result.runs, 100);
  EXPECT_EQ(leaky.runner().quickest(Build::plain), Start::warm);
  EXPECT_THAT(leaky.notes(), Contains(HasSubstr("did not repeat in a fresh one: 1.")));

  SystemUnderTest unfit =
      scripted([](const Occasion& run) { return run.mode.start == Start::fresh ? pass : crash; });
  EXPECT_EQ(check(unfit, 1, 100, {}).verdict(), pass);
  EXPECT_THAT(unfit.notes(), Contains(HasSubstr("each run had a new one")));
}

TEST(Trust, ReplacesAWornServerInTimeAndSaysSo) {
  // A server that runs out of memory is evidence enough. For a crash, new ones must do the same.
  for (const Verdict wear : {memory_limit, crash}) {
    SystemUnderTest subject =
        scripted([=](const Occasion& run) { return run.age == 1000 ? wear : pass; });
    const Result result = check(subject, 1, 3500, {});
    EXPECT_EQ(result.verdict(), pass);
    EXPECT_EQ(result.runs, 3500);
    EXPECT_EQ(subject.trust().unrepeated_failures(), 1);
    EXPECT_EQ(subject.runner().quickest(Build::plain), Start::in_place);
    EXPECT_THAT(subject.notes(), Contains(HasSubstr("came of reusing a process")));
  }
}

TEST(Trust, ACrashNowAndThenIsFlaky) {
  Random random(1);
  SystemUnderTest subject =
      scripted([&](const Occasion&) { return random.below(2000) == 0 ? crash : pass; });
  const Result result = check(subject, 1, 50'000, {});
  EXPECT_EQ(result.verdict(), Verdict::flaky);
  EXPECT_THAT(result.counterexample->trial.detail, HasSubstr("gives crash on one run"));
  EXPECT_THAT(subject.notes(), Contains(HasSubstr("no known cause: 3.")));
}

TEST(Trust, OneFailureThatNeverComesAgainIsANoteAndCostsNoServer) {
  int runs = 0;
  SystemUnderTest subject = scripted([&](const Occasion&) { return ++runs == 700 ? crash : pass; });
  EXPECT_EQ(check(subject, 1, 3000, {}).verdict(), pass);
  EXPECT_THAT(subject.notes(), Contains(HasSubstr("no known cause: 1. The first was crash")));
  EXPECT_EQ(subject.runner().quickest(Build::plain), Start::in_place);
}

TEST(Trust, AFailureInAFreshProcessIsNeverAPass) {
  int runs = 0;
  SystemUnderTest once = scripted([&](const Occasion& run) {
    return run.mode.start == Start::fresh && ++runs == 1 ? crash : pass;
  });
  EXPECT_EQ(check(once, 1, 100, {}).counterexample.value().trial.detail,
            "this input gives crash on one run and passes on another");
}

TEST(Trust, RunningOutOfAShortenedTimeLimitIsNoFailure) {
  SystemUnderTest slow = scripted([](const Occasion& run) {
    return run.mode.time_limit == TimeLimit::shortened ? timeout : pass;
  });
  const Claim agrees = [](SystemUnderTest& subject, const Input& input, Mode mode) {
    return run_trial(subject.puzzle(), subject.runner(), input, mode);
  };
  const Mode mode{.time_limit = TimeLimit::shortened};
  EXPECT_EQ(slow.trust().decide_on(agrees, input_of({1}), mode).status, Status::passed);
  EXPECT_THAT(slow.notes(), testing::IsEmpty());
}

}  // namespace
}  // namespace snakecheck::search
