// What fails only at the limits, and what a setter or a teacher without a reference is told.
#include "cli/testing.h"

namespace snakecheck {
namespace {

class Limits : public CommandLine {
 protected:
  Limits() { write_files({{"max.py", kRead + "print(max(a))\n"}}); }

  // A problem in the layout of Kattis, with one sample.
  void write_package() const {
    write_files(
        {{"p/problem.yaml", "limits: {time_limit: 1}\n"},
         {"p/data/sample/1.in", "2\n7 3\n"},
         {"p/data/sample/1.ans", "7\n"},
         {"p/submissions/accepted/max.py", kRead + "best = a[0]\nfor x in a:\n    if x > best:\n   "
                                                   "     best = x + 0 * len(a)\nprint(best)\n"},
         {"p/submissions/wrong_answer/first.py", kRead + "print(a[0])\n"}});
  }

  const std::string kRead = "input()\na = list(map(int, input().split()))\n";
  const std::string kList = " --format 'n:1..200000; a[n]:1..1e9' --seed 1";
  const std::string kPuzzle = " --oracle max.py" + kList;
};

TEST_F(Limits, ATimeoutSaysHowTheWorkGrowsAndWhere) {
  write_files(
      {{"slow.py",
        kRead + "best = 0\nfor x in a:\n    for y in a: best = max(best, x, y)\nprint(best)\n"}});
  EXPECT_EQ(query(run("check slow.py --using python3 --runs 20 --time-limit 1s --json --oracle "
                      "max.py --format 'n:1..15000; a[n]:1..99' --seed 1")
                      .out,
                  "j['verdict'], j['growth']['exponent'], j['growth']['of'], j['growth']['line'], "
                  "j['growth']['seconds'] > 5"),
            "timeout 2.0 n 5 True");
}

TEST_F(Limits, ALackOfDepthIsGivenWithItsLeastSize) {
  write_files(
      {{"deep.py",
        kRead +
            "def best(i): return max(a[i], best(i + 1)) if i < len(a) else 0\nprint(best(0))\n"}});
  EXPECT_EQ(query(run("check deep.py --runs 50 --json" + kPuzzle).out,
                  "j['verdict'], j['growth'], *[(t['of'], 850 < t['passes'] < 1000 <= t['fails'] < "
                  "1150) for t in [j['counterexample']['threshold']]]"),
            "crash None ('n', True)");
}

// Its inner loop is long only if a rises and b falls, and no named shape has both.
TEST_F(Limits, AClimbFindsTheShapeThatIsSlow) {
  write_files({{"count.py", "print(input())\n"}, {"slow.c", R"(#include <stdio.h>
int n, a[200000], b[200000];
volatile int steps;
int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; ++i) scanf("%d", a + i);
  for (int i = 0; i < n; ++i) scanf("%d", b + i);
  for (int i = 0; i < n; ++i) {
    for (int j = i; j > 0 && a[j - 1] < a[i] && b[j - 1] > b[i]; --j) ++steps;
  }
  printf("%d\n", n);
})"}});
  const std::string check =
      "check slow.c --oracle count.py --format 'n:1..200000; a[n]:1..1e9; b[n]:1..1e9' "
      "--time-limit 500ms --no-sanitize --no-remembered --seed 1";
  EXPECT_EQ(run(check + " --runs 100").code, 0);
  EXPECT_THAT(run(check).out, testing::StartsWith("timeout"));
}

TEST_F(Limits, ATimeoutThatPyPyDoesNotHaveIsUnconfirmed) {
  if (!os::find_program("pypy3")) GTEST_SKIP() << "there is no pypy3";
  write_files({{"slow.py", kRead + "import platform\nwhile platform.python_implementation() == "
                                   "'CPython': pass\nprint(max(a))\n"}});
  const std::string check =
      "check slow.py --runs 1 --time-limit 1s --shrink-for 0.1s --no-remembered --oracle max.py "
      "--format 'n:1..1; a[n]:1..1'";
  const Printed doubted = run(check);
  EXPECT_EQ(doubted.code, 4);
  EXPECT_THAT(doubted.out, HasSubstr("PyPy ends this run"));
  EXPECT_EQ(run(check + " --using python3").code, 1);
}

TEST_F(Limits, ALongAnswerThatComesTooSlowlyIsATimeout) {
  write_files({{"long.py", "print('1\\n' * 200000)\n"},
               {"slow.py", "print('1\\n' * 100000, flush=True)\nwhile True: pass\n"}});
  EXPECT_THAT(run("check slow.py --using python3 --oracle long.py --format 'n:1..1' --time-limit "
                  "500ms --shrink-for 0.1s")
                  .out,
              testing::StartsWith("timeout"));
}

TEST_F(Limits, GradeNamesTheBoundsAndTheMutantsThatTestsMiss) {
  write_package();
  const Printed graded = run(
      "grade p --problem p --mutants 8 --out more --json --format 'n:1..50; a[n]:1..7' --seed 1");
  EXPECT_EQ(graded.code, 1);
  EXPECT_EQ(query(graded.out, "*j['unreached'], sep='|'"),
            "n = 1; the least is 2|n = 50; the most is 2|a = 1; the least is 3");
  EXPECT_EQ(query(graded.out,
                  "{(s['mutant'], s['hole'] is not None) for s in j['solutions']} >= {(False, "
                  "True), (True, True), (True, False)}"),
            "True");
  // The tests that it has written close every hole.
  write_files({{"more/sample.in", "2\n7 3\n"}, {"more/sample.out", "7\n"}});
  EXPECT_EQ(run("grade more --problem p --mutants 8 --format 'n:1..50; a[n]:1..7' --seed 1").code,
            0);
}

TEST_F(Limits, APackageIsCheckedAgainstHowItsSolutionsAreFiled) {
  write_package();
  const std::string check = "check --problem p --runs 100 --format 'n:1..50; a[n]:1..7' --seed 1";
  const Printed sound = run(check);
  EXPECT_EQ(sound.code, 0);
  EXPECT_THAT(sound.out,
              testing::AllOf(HasSubstr("2 of 2"), HasSubstr("No test of the problem shows that")));
  write_files({{"p/submissions/time_limit_exceeded/quick.py", kRead + "print(max(a))\n"},
               {"p/submissions/run_time_error/last.py", kRead + "print(a[-1])\n"}});
  const Printed misfiled = run(check + " --json");
  EXPECT_EQ(misfiled.code, 1);
  EXPECT_EQ(query(misfiled.out,
                  "*[(r['filed_under'], r['own_verdict']) for r in j['results'] if r['status'] == "
                  "'failed']"),
            "('run_time_error', 'wrong-answer') ('time_limit_exceeded', 'pass')");
}

TEST_F(Limits, AClassesMajorityStandsInForAReference) {
  write_files({{"class/a.py", kRead + "print(max(a))\n"},
               {"class/b.py", kRead + "print(sorted(a)[-1])\n"},
               {"class/c.py", kRead + "print(max(a[:2]))\n"}});
  const std::string check = "check class --runs 100 --json --format 'n:1..50; a[n]:1..99' --seed 1";
  const Printed voted = run(check);
  EXPECT_EQ(voted.code, 4);
  EXPECT_EQ(query(voted.out, "*[r['verdict'] for r in j['roster']], j['counterexample']['size']"),
            "pass pass unconfirmed 4");
  write_files({{"class/b.py", "print('b')\n"}, {"class/c.py", "print('c')\n"}});
  const Printed split = run(check);
  EXPECT_EQ(split.code, 2);
  EXPECT_THAT(split.out, HasSubstr("no clear majority"));
}

}  // namespace
}  // namespace snakecheck
