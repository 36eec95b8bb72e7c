// Cases from a format, a validator and the tests alone, as a user gets them.
#include "cli/testing.h"

namespace snakecheck {
namespace {

// Just enough of testlib for these tests' validators to run forwards.
constexpr const char* kTestlib = R"(#include <cstdlib>
#include <iostream>
#include <string>
#define ensuref(condition, ...) if (!(condition)) exit(3)
struct {
  int readInt(int low, int high, const char*) { int n; ensuref(std::cin >> n && low <= n && n <= high); return n; }
  std::string readToken(const char*, const char*) { std::string word; std::cin >> word; return word; }
  std::string readLine(const char*, const char*) { std::string line; std::getline(std::cin, line); return line; }
  void readSpace() {}
  void readEoln() {}
  void readEof() { std::string word; ensuref(!(std::cin >> word)); }
} inf;
void registerValidation() {}
)";

// Many trees, each with distinct weights and a word of n letters.
constexpr const char* kValidator = R"(#include <set>
#include <vector>
#include "testlib.h"
int main() {
  registerValidation();
  int total = 0;
  int t = inf.readInt(1, 1000, "t"); inf.readEoln();
  while (t--) {
    int n = inf.readInt(2, 20000, "n"); inf.readEoln();
    ensuref((total += n) <= 20000, "");
    ensuref(inf.readToken("[ab]+", "s").size() == n, ""); inf.readEoln();
    std::vector<int> up(n + 1);
    std::set<int> weights;
    auto top = [&](int a) { for (; up[a]; a = up[a]) if (up[up[a]]) up[a] = up[up[a]]; return a; };
    for (int i = 1; i < n; ++i) {
      int u = top(inf.readInt(1, n, "u")); inf.readSpace();
      int v = top(inf.readInt(1, n, "v")); inf.readSpace();
      ensuref(weights.insert(inf.readInt(1, 100000, "w")).second, ""); inf.readEoln();
      ensuref(u != v, "");
      if (u != v) up[u] = v;
    }
  }
  inf.readEof();
}
)";

class Cases : public CommandLine {
 protected:
  Cases() {
    write_files(
        {{"max.py", kRead + "print(max(a))\n"}, {"early.py", kRead + "print(max(a[:3]))\n"}});
  }

  const std::string kRead = "input()\na = list(map(int, input().split()))\n";
  const std::string kFormat = " --oracle max.py --format 'n:1..20000; a[n]:1..1e9' --seed 1";
};

TEST_F(Cases, AFormatServesEveryCommand) {
  EXPECT_EQ(query(run("check early.py --json" + kFormat).out, "j['counterexample']['size']"), "5");
  EXPECT_EQ(run("props early.py --cases 200 --no-remembered" + kFormat).code, 1);
  EXPECT_EQ(run("gen --profile limits --out tests" + kFormat).code, 0);
  EXPECT_THAT(os::read_file(at("tests/limits-1-00001.in")), testing::StartsWith("20000\n"));
  write_files({{"format.txt", "\xEF\xBB\xBFn:1..9\r\na[n]:1..9\r\n"}});
  EXPECT_EQ(run("validate - --format @format.txt", "2\n1 9\n").code, 0);
  EXPECT_THAT(run("validate - --format @format.txt", "2\n1 10\n").out,
              HasSubstr("line 2: a is 10"));
  EXPECT_EQ(run("solve --oracle max.py", "2\n1 9\n").out, "9\n");
  const Printed mistaken = run("check early.py --oracle max.py --format 'n:1..9; a[m]:1..9'");
  EXPECT_EQ(mistaken.code, 2);
  EXPECT_THAT(mistaken.err, HasSubstr("column 11: m is not an earlier name"));
  if (!os::find_program(SNAKECHECK_PROGRAM "-fuzz")) GTEST_SKIP() << "fuzzing needs Clang";
  EXPECT_EQ(run("fuzz early.py --stop-on-first --no-remembered" + kFormat).code, 1);
}

TEST_F(Cases, OfFailuresThatAreAsLongTheLeastIsShown) {
  write_files({{"five.py", "print(5)\n"}, {"echo.py", "print(input())\n"}});
  EXPECT_EQ(query(run("check five.py --oracle echo.py --format n:1..12 --seed 1 --json").out,
                  "j['counterexample']['input'].strip()"),
            "1");
}

TEST_F(Cases, APassHasSeenTheLimitsAndSaysSo) {
  EXPECT_EQ(query(run("check max.py --runs 50 --json" + kFormat).out,
                  "j['cases_from'], *[(r['name'], r['least'], r['most']) for r in j['reach']], "
                  "j['slowest']['seconds'] > 0, j['largest']['mebibytes'] > 0"),
            "['format'] ('n', 1, 20000) ('a', 1, 1000000000) True True");
}

TEST_F(Cases, ATimeoutAtTheLimitsNeedsAStatedLimit) {
  write_files({{"slow.py", kRead + "while len(a) > 5000: pass\nprint(max(a))\n"}});
  EXPECT_THAT(run("check slow.py --using python3 --runs 20 --time-limit 300ms" + kFormat).out,
              testing::StartsWith("timeout"));
  write_files(
      {{"slow.c",
        "#include <stdio.h>\nint main() { int n, a, most = 0; scanf(\"%d\", &n); for (; n > 5000;) "
        "{}\n"
        "while (n--) { scanf(\"%d\", &a); if (a > most) most = a; } printf(\"%d\", most); }"}});
  EXPECT_EQ(run("check slow.c --runs 20 --no-sanitize" + kFormat).code, 4);
}

TEST_F(Cases, AValidatorRunsBackwardsUpToItsLimits) {
  write_files({{"testlib.h", kTestlib},
               {"validator.cpp", kValidator},
               {"count.py", "print(len(open(0).read().split()))\n"}});
  const std::string puzzle = " --oracle count.py --validator validator.cpp --seed 1";
  EXPECT_EQ(query(run("check count.py --runs 300 --json" + puzzle).out,
                  "j['cases_from'], j['distinct_inputs'] > 150"),
            "['validator'] True");
  // The real validator has accepted what `gen` writes.
  ASSERT_EQ(run("gen --profile limits --count 3 --out tests" + puzzle).code, 0);
  EXPECT_THAT(os::read_file(at("tests/limits-1-00001.in")), testing::StartsWith("1\n20000\n"));
  write_files({{"capped.py", "print(min(9, len(open(0).read().split())))\n"}});
  EXPECT_EQ(query(run("check capped.py --json" + puzzle).out,
                  "j['verdict'], j['counterexample']['size'] <= 12"),
            "wrong-answer True");
}

TEST_F(Cases, AConditionThatSeldomFailsDoesNotKeepAWordShort) {
  write_files({{"testlib.h", kTestlib},
               {"validator.cpp", R"(#include "testlib.h"
int main() {
  registerValidation();
  const std::string s = inf.readToken("[a-h]{1,100}", "s"); inf.readEoln();
  ensuref(s.front() != 'h' && s.back() != 'h', "");
  inf.readEof();
}
)"},
               {"length.py", "print(len(input()))\n"}});
  const std::string puzzle = " --oracle length.py --validator validator.cpp --seed 1";
  EXPECT_EQ(query(run("check length.py --runs 100 --json" + puzzle).out, "j['reach'][0]['most']"),
            "100");
}

constexpr const char* kOneNumber = R"(#include "testlib.h"
int main() { registerValidation(); inf.readInt(0, 99, "n"); inf.readEoln(); inf.readEof(); })";

TEST_F(Cases, ACaseOfALooseValidatorIsSkippedIfTheCheckerFailsOnIt) {
  write_files({{"testlib.h", kTestlib},
               {"validator.cpp", kOneNumber},
               {"echo.py", "print(input())\n"},
               {"checker.py",
                "import sys\nn, out = (open(f).read().split() for f in sys.argv[1:3])\nsys.exit(3 "
                "if n == ['0'] else int(n != out))\n"}});
  EXPECT_EQ(query(run("check echo.py --oracle echo.py --validator validator.cpp --checker "
                      "checker.py --runs 60 --seed 1 --json")
                      .out,
                  "j['verdict'], j['skipped']['invalid'] > 0"),
            "pass True");
}

TEST_F(Cases, AnEmptyLineThatTheReferenceCannotSeeIsNoVerdict) {
  write_files({{"testlib.h", kTestlib},
               {"validator.cpp", R"(#include "testlib.h"
int main() { registerValidation(); inf.readLine("[ab]{0,9}", "s"); inf.readInt(1, 9, "n"); inf.readEoln(); inf.readEof(); })"},
               {"words.py", "print(len(open(0).read().split()[0]))\n"},
               {"lines.py", "print(len(input()))\n"}});
  const Printed doubted =
      run("check lines.py --oracle words.py --validator validator.cpp --runs 100 --seed 1");
  EXPECT_EQ(doubted.code, 4);
  EXPECT_THAT(doubted.out, HasSubstr("has an empty line"));
}

// The body of a validator, and how the first input at its limits begins, if it has any.
struct Condition {
  const char* name;
  const char* body;
  const char* beginning;
};

class Conditions : public Cases, public testing::WithParamInterface<Condition> {};

// `gen` writes only what the real validator accepts.
TEST_P(Conditions, AreMetInManyCasesAndAtTheLimits) {
  write_files({{"testlib.h", kTestlib},
               {"validator.cpp",
                std::string("#include \"testlib.h\"\nint main() { registerValidation();\n") +
                    GetParam().body + "inf.readEof(); }"},
               {"length.py", "print(len(open(0).read()))\n"}});
  const std::string puzzle = " --oracle length.py --validator validator.cpp --seed 1";
  EXPECT_EQ(
      query(run("check length.py --runs 200 --json" + puzzle).out, "j['distinct_inputs'] > 60"),
      "True");
  if (GetParam().beginning == nullptr) return;
  EXPECT_THAT(run("gen --profile limits" + puzzle).out, testing::StartsWith(GetParam().beginning));
}

constexpr auto kConditions = std::to_array<Condition>({
    {"symmetric", R"(static int w[99][99]; int n = inf.readInt(2, 99, "n"); inf.readEoln();
for (int i = 0; i < n; ++i) for (int j = 0; j < n; ++j) {
  w[i][j] = inf.readInt(0, 50, "w"); inf.readSpace();
  ensuref((w[i][j] == 0) == (i == j), ""); ensuref(j > i || w[i][j] == w[j][i], "");
})",
     "99\n0 "},
    {"maze", R"(int h = inf.readInt(3, 90, "h"); inf.readSpace();
int w = inf.readInt(3, 80, "w"), starts = 0; inf.readEoln();
for (int i = 0; i < h; ++i) {
  std::string row = inf.readToken("[.#@]+", "row"); inf.readEoln();
  ensuref(row.size() == w, "");
  for (char cell : row) starts += cell == '@';
  ensuref(row.front() == '#' && row.back() == '#', "");
}
ensuref(starts == 1, "");)",
     "90 80\n####"},
    {"closing_line", R"(for (int n; (n = inf.readInt(0, 5000, "n")) != 0;) {
  inf.readEoln();
  while (n--) { inf.readInt(1, 99, "a"); inf.readSpace(); }
})",
     "5000\n"},
    {"sum", R"(int n = inf.readInt(2, 70000, "n"); inf.readSpace();
int a = inf.readInt(0, n, "a"); inf.readSpace();
ensuref(a + inf.readInt(0, n, "b") == n, "");)",
     "70000 "},
    {"equal_counts", R"(int counts[8] = {};
for (int i = 0; i < 32; ++i) { ++counts[inf.readInt(0, 7, "a")]; inf.readSpace(); }
for (int count : counts) ensuref(count == 4, "");
)",
     nullptr},
});

INSTANTIATE_TEST_SUITE_P(Cases, Conditions, testing::ValuesIn(kConditions),
                         [](const auto& one) { return one.param.name; });

TEST_F(Cases, AFormatIsGuessedFromTheTestsAndNobodyVouchesForIt) {
  write_files({{"tests/1.in", "3\n5 1 2\n"}, {"tests/2.in", "1\n70\n"}});
  const Printed guessed = run("check early.py --oracle max.py --tests tests --seed 1 --runs 300");
  EXPECT_EQ(guessed.code, 4);
  EXPECT_THAT(guessed.out, HasSubstr("--format 'n:1..10; a[n]:1..100'"));
  write_files({{"tests/3.in", "2\n4 9 9 9 8\n"}, {"tests/4.in", "7\n3\n0\n"}});
  EXPECT_THAT(run("check max.py --oracle max.py --tests tests").out,
              testing::AllOf(HasSubstr("on 4 cases"), HasSubstr("No format fits")));
}

}  // namespace
}  // namespace snakecheck
