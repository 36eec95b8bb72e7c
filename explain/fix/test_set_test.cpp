#include "explain/fix/test_set.h"

#include <chrono>
#include <string>
#include <thread>

#include <gtest/gtest.h>

namespace snakecheck::fix {
namespace {

TEST(TestSet, ACandidateOfASlowProgramRunsOnFewCases) {
  TestSet::Cases cases;
  for (int i = 0; i < 500; ++i) cases.push_back(search::plain_input(std::to_string(i)));
  TestSet tests(cases.front(), cases, [](const search::Input&) {
    std::this_thread::sleep_for(std::chrono::milliseconds(200));
    return search::Trial{Verdict::wrong_answer};
  });

  int runs = 0;
  const auto always = [&runs](Verdict verdict) {
    return [&runs, verdict](const search::Input&) {
      ++runs;
      return search::Trial{verdict};
    };
  };
  EXPECT_FALSE(tests.score(always(Verdict::wrong_answer), false).passes_all);
  EXPECT_EQ(runs, 1);
  EXPECT_TRUE(tests.score(always(Verdict::pass), false).passes_all);
  EXPECT_LT(runs, 30);
}

TEST(TestSet, AFailureIsRareBelowOneCaseInTwenty) {
  const auto is_rare = [](std::size_t failing) {
    TestSet::Cases cases(100, search::plain_input("passes"));  // The first 80 are sorted.
    std::fill_n(cases.begin(), failing, search::plain_input("fails"));
    const auto original = [](const search::Input& input) {
      return search::Trial{input.text() == "fails" ? Verdict::wrong_answer : Verdict::pass};
    };
    return TestSet(cases.front(), cases, original).is_failure_rare();
  };
  EXPECT_TRUE(is_rare(3));
  EXPECT_FALSE(is_rare(4));
}

}  // namespace
}  // namespace snakecheck::fix
