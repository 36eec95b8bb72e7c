// A solution is blamed only on evidence, and a pass rests on some.
#include "cli/testing.h"

namespace snakecheck {
namespace {

class Verdicts : public CommandLine {
 protected:
  Verdicts() {
    write_files({{"gen.py", generator_of("random.randint(-9, 9)")},
                 {"sum.py", kRead + "print(sum(a))\n"},
                 {"abs.py", kRead + "print(sum(map(abs, a)))\n"}});
  }

  static std::string generator_of(const std::string& item) {
    return "import random\nn = random.randint(2, 8)\nprint(n)\nprint(*(" + item +
           " for _ in range(n)))\n";
  }

  const std::string kRead = "input()\na = list(map(int, input().split()))\n";
  const std::string kPuzzle = " --oracle sum.py --generator gen.py --seed 1";
  const std::string kBriefly = kPuzzle + " --runs 150";
};

TEST_F(Verdicts, ATieThatWeForcedIsUnconfirmedInEveryForm) {
  write_files({{"gen.py", generator_of("random.randint(1, 10**18)")},
               {"class/set.py", kRead + "print(sum(set(a)))\n"}});
  const Printed printed = run("check class/set.py --json --junit one.xml" + kBriefly);
  EXPECT_EQ(printed.code, 4);
  EXPECT_EQ(query(printed.out,
                  "j['verdict'], j['counterexample']['suspected'], j['counterexample']['size']"),
            "unconfirmed wrong-answer 3");
  EXPECT_THAT(os::read_file(at("one.xml")),
              testing::AllOf(HasSubstr("<skipped"), Not(HasSubstr("<failure"))));
  const Printed roster = run_after("export GITHUB_ACTIONS=true", "check class" + kBriefly);
  EXPECT_EQ(roster.code, 4);
  EXPECT_THAT(roster.out, HasSubstr("passes: 1 of 1"));
  EXPECT_THAT(roster.err, testing::AllOf(HasSubstr("::warning"), Not(HasSubstr("::error"))));
  EXPECT_EQ(run("props class/set.py --cases 200 --filter simulator" + kPuzzle).code, 4);

  ASSERT_EQ(run("gen --count 40 --out tests" + kPuzzle).code, 0);
  EXPECT_EQ(run("check class/set.py --tests tests" + kBriefly).code, 4);
  EXPECT_EQ(run("check class/set.py --format 'n:2..8; a[n]:1..1e18'" + kBriefly).code, 1);
  if (!os::find_program(SNAKECHECK_PROGRAM "-fuzz")) GTEST_SKIP() << "fuzzing needs Clang";
  EXPECT_EQ(run("fuzz class/set.py --for 5s --dir night" + kPuzzle).code, 4);
}

TEST_F(Verdicts, TheSearchGoesOnForAFailureThatCanBeConfirmed) {
  write_files({{"gen.py", generator_of("random.randint(1, 10**18)")},
               {"both.py", kRead + "print(sum(set(a[:6])))\n"}});
  EXPECT_EQ(query(run("check both.py --json" + kPuzzle).out,
                  "j['verdict'], len(set(j['counterexample']['input'].split()[1:]))"),
            "wrong-answer 7");
}

TEST_F(Verdicts, AFarTailIsUnconfirmed) {
  write_files({{"gen.py", generator_of("round(random.gauss(170, 22))")},
               {"table.py", kRead + "print(sum(range(301)[x] for x in a))\n"}});
  EXPECT_EQ(run("check table.py --runs 1500" + kPuzzle).code, 4);
}

TEST_F(Verdicts, AnEarlierFailureCountsOnlyWhileThePuzzleVouchesForIt) {
  ASSERT_EQ(run("check abs.py" + kBriefly).code, 1);
  const std::string generator = os::read_file(at("gen.py"));
  write_files({{"gen.py", generator_of("random.randint(1, 9)")}});
  EXPECT_EQ(run("check abs.py" + kBriefly).code, 0);
  write_files({{"gen.py", generator}});
  EXPECT_THAT(run("check abs.py" + kBriefly).out, HasSubstr("still fails"));
}

TEST_F(Verdicts, AReferenceIsDoubtedFirst) {
  write_files(
      {{"two/correct_a.py", os::read_file(at("abs.py"))},
       {"two/correct_b.py", os::read_file(at("sum.py"))},
       {"two/generator.py", os::read_file(at("gen.py"))},
       {"big.py", "import random\nprint(random.randint(1, 100000))\n"},
       {"square.py", "print(int(input()) ** 2)\n"},
       {"square.c",
        "#include <stdio.h>\nint main() { int a; scanf(\"%d\", &a); printf(\"%d\", a * a); }"}});
  const Printed disputed = run("check sum.py --problem two --runs 20 --seed 1");
  EXPECT_EQ(disputed.code, 4);
  EXPECT_THAT(disputed.out, HasSubstr("two/correct_a.py and two/correct_b.py differ"));
  const Printed overflowing =
      run("check square.py --oracle square.c --generator big.py --runs 120 --seed 1");
  EXPECT_EQ(overflowing.code, 4);
  EXPECT_THAT(overflowing.out, HasSubstr("square.c has undefined behaviour"));
}

TEST_F(Verdicts, NoPassRestsOnACheckerOrAnOracleThatSaysNothing) {
  write_files({{"nothing.py", "pass\n"}});
  EXPECT_THAT(run("check abs.py --checker nothing.py" + kBriefly).err,
              HasSubstr("the checker accepts"));
  EXPECT_THAT(run("check nothing.py --oracle nothing.py --generator gen.py --runs 20").err,
              HasSubstr("the oracle has printed nothing"));
}

TEST_F(Verdicts, NeedNoOracle) {
  write_files({{"checker.py",
                "import sys\na, b = (open(f).read().split() for f in sys.argv[1:3])\n"
                "sys.exit(b != [str(sum(map(int, a[1:])))])\n"},
               {"fragile.py", kRead + "print(1 // a[0])\n"}});
  const std::string cases = " --generator gen.py --runs 100 --seed 1";
  EXPECT_EQ(run("check sum.py --checker checker.py" + cases).code, 0);
  EXPECT_EQ(run("check abs.py --checker checker.py" + cases).code, 1);
  EXPECT_THAT(run("check abs.py" + cases).out, HasSubstr("only crashes and broken limits"));
  EXPECT_THAT(run("check fragile.py" + cases).out, testing::StartsWith("crash"));
}

TEST_F(Verdicts, EveryTestIsJudgedAndNamed) {
  write_files({{"slow.py", kRead + "while a[0] > 99: pass\nprint(sum(a))\n"},
               {"tests/sample.in", "2\r\n1 2\r\n"},
               {"tests/sample.out", "3\r\n"},
               {"tests/big.in", "2\n100 -1\n"},
               {"tests/big.out", "99\n"},
               {"late.py", kRead + "print(sum(a) + (a[0] > 99))\n"}});
  EXPECT_THAT(
      run("check late.py --oracle slow.py --oracle-limit 200ms --generator gen.py --tests tests "
          "--runs 1 --shrink-for 200ms")
          .out,
      testing::AllOf(HasSubstr("on the test tests/big.in"), HasSubstr("passes the samples (1)")));
  for (int i = 0; i < 30; ++i)
    write_files({{"p/testcase_" + std::to_string(i), "1\n" + std::to_string(i) + "\n"}});
  write_files({{"p/correct.py", os::read_file(at("sum.py"))}, {"p/testcase_last", "1\n1000\n"}});
  EXPECT_EQ(run("check late.py --problem p --runs 5").code, 1);
}

TEST_F(Verdicts, ANarrowTimeoutIsUnconfirmed) {
  write_files({{"one.in", "1\n1\n"}});
  const auto code_after = [&](const std::string& seconds) {
    write_files({{"busy.py",
                  "import time\nwhile time.process_time() < " + seconds + ": pass\nprint(1)\n"}});
    return run("try busy.py --oracle sum.py --input one.in --time-limit 1").code;
  };
  EXPECT_EQ(code_after("1.15"), 4);
  EXPECT_EQ(code_after("9"), 1);
}

TEST_F(Verdicts, APatchPassesEveryTestAndRestsOnMany) {
  write_files({{"p/correct.py", kRead + "print(max(a))\n"},
               {"p/sample_1.in", "3\n1 5 2\n"},
               {"first.py", kRead + "print(a[0])\n"},
               // One edit mends it for the generator's cases, and none for the second test.
               {"two.py",
                "input()\nknown = {str(n): n for n in range(-9, 10)}\n"
                "print(sum(known.get(word, 0) for word in input().split()) + 1)\n"},
               {"tests/1.in", "2\n1 2\n"},
               {"tests/2.in", "2\n123456789012 2\n"}});
  EXPECT_THAT(run("check first.py --problem p --fix").out, HasSubstr("too few inputs"));
  EXPECT_EQ(query(run("check two.py --tests tests --fix-for 3s --json" + kPuzzle).out, "j['fix']"),
            "None");
}

TEST_F(Verdicts, AReportIsShortAndCentredOnTheDifference) {
  write_files(
      {{"many.py", "print(300)\nfor i in range(300): print(7 if i == 200 else 1)\n"},
       {"echo.py", "for _ in range(int(input())): print(input() * 4000)\n"},
       {"wrong.py", "for _ in range(int(input())): print(input().replace('7', '8') * 4000)\n"}});
  const std::string report =
      run("check wrong.py --oracle echo.py --generator many.py --shrink-for 200ms").out;
  EXPECT_LT(std::ranges::count(report, '\n'), 60);
  EXPECT_THAT(report, testing::AllOf(HasSubstr("repeat the 1 above)\n7\n"),
                                     HasSubstr("888...\n          ^^^"),
                                     HasSubstr("Its whole output is in")));
}

TEST_F(Verdicts, WatchingFollowsAThreadAndAHugeNumber) {
  write_files({{"one.in", "1\n1\n"},
               {"threaded.py",
                "import threading\ndef main():\n    big = 10**5000\n    print(1)\n"
                "threading.Thread(target=main).start()\n"}});
  EXPECT_THAT(run("try threaded.py --oracle sum.py --input one.in --watch big").out,
              HasSubstr("a number of 16610 bits"));
}

TEST_F(Verdicts, MergingTriesFindingsAgain) {
  if (!os::find_program(SNAKECHECK_PROGRAM "-fuzz")) GTEST_SKIP() << "fuzzing needs Clang";
  ASSERT_EQ(run("fuzz abs.py --stop-on-first --dir old" + kPuzzle).code, 1);
  write_files({{"abs.py", os::read_file(at("sum.py"))}});
  ASSERT_EQ(run("fuzz abs.py --for 1s --dir new" + kPuzzle).code, 0);
  EXPECT_EQ(
      run("merge old new --into all --solution abs.py --oracle sum.py --generator gen.py").code, 0);
}

}  // namespace
}  // namespace snakecheck
