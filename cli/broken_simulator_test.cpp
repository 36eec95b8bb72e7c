// Our first job: a real bug of the bitset simulator gets a report from every search.
#include "cli/testing.h"

namespace snakecheck {
namespace {

class BrokenSimulator : public CommandLine {
 protected:
  Printed run_with(const std::string& bug, const std::string& words) const {
    os::Command broken = command(os::split_command(words), SNAKECHECK_BROKEN);
    broken.environment.push_back("BUG=" + bug);
    return finish(broken);
  }

  // Two apples are eaten in no smaller game than these of size 5.
  void expect_smallest(const std::string& words) const {
    for (const auto& [bug, verdict] : {std::pair{"answer", "wrong-answer"}, {"crash", "crash"}}) {
      std::filesystem::remove_all(at("night"));
      const Printed printed = run_with(bug, words + " --seed 1 --json");
      EXPECT_EQ(printed.code, 1) << bug << printed.err;
      EXPECT_EQ(query(printed.out, "j['verdict'], j['counterexample']['size']"),
                verdict + std::string(" 5"));
    }
  }

  std::string junit_failure() const {
    return finish(command({"--xpath", "string(//failure)", "a.xml"}, "xmllint")).out;
  }
};

TEST_F(BrokenSimulator, IsSoundWithoutItsBug) {
  EXPECT_EQ(run_with("", "check --runs 500").code, 0);
}

TEST_F(BrokenSimulator, Check) {
  expect_smallest("check --junit a.xml");
  EXPECT_THAT(junit_failure(), HasSubstr("Input of size 5"));
}

TEST_F(BrokenSimulator, Props) {
  expect_smallest("props --cases 200 --junit a.xml");
  EXPECT_THAT(junit_failure(), HasSubstr("Input of size 5"));
}

TEST_F(BrokenSimulator, Exhaust) {
  expect_smallest("exhaust --size 7 --junit a.xml");
  EXPECT_THAT(junit_failure(), HasSubstr("Input of size 5"));
}

TEST_F(BrokenSimulator, Minimize) {
  os::write_file(at("a.in"), lines("9/3/1 2/1 3/5 5/2/7 D/30 L"));
  expect_smallest("minimize --input a.in");
}

TEST_F(BrokenSimulator, FuzzMinimizesItsFindingsAndResumes) {
  const std::string words = "fuzz --for 1s --dir night --junit a.xml";
  expect_smallest(words);
  EXPECT_THAT(junit_failure(), HasSubstr("Input of size 5"));
  const Printed resumed = run_with("crash", words + " --json");
  EXPECT_EQ(query(resumed.out, "j['verdict'], j['state'], j['runs'] > 0"), "crash finished True");
  EXPECT_EQ(
      query(os::read_file(at("night/summary.json")), "all(f['minimized'] for f in j['findings'])"),
      "True");
}

TEST_F(BrokenSimulator, Verify) {
  const Printed printed = run_with("answer", "verify --seed 1 --json");
  EXPECT_EQ(printed.code, 1) << printed.err;
  EXPECT_EQ(query(printed.out, "*[check['status'] for check in j['checks']]"),
            "FAILED FAILED FAILED FAILED ok");
}

TEST_F(BrokenSimulator, TryShowsTheStateThatDiffers) {
  const Printed found = run_with("state", "props --filter in_every_second --seed 1 --json");
  const Printed tried = run_with("state", "try --input " + query(found.out, "j['saved']"));
  EXPECT_EQ(tried.code, 1);
  EXPECT_THAT(tried.out,
              testing::AllOf(HasSubstr("a state differs"), HasSubstr("second 2, heading")));
}

}  // namespace
}  // namespace snakecheck
