// Other puzzles than Snake, as a user gives them.
#include "cli/testing.h"

namespace snakecheck {
namespace {

const std::string kExamples = SNAKECHECK_ROOT "/examples/";

// The largest of a list.
class OtherPuzzle : public CommandLine {
 protected:
  void SetUp() override {
    write("gen.py",
          "import random\nn = random.randint(1, 30)\nprint(n)\n"
          "print(*(random.randint(-10**9, 10**9) for _ in range(n)))\n");
    write("right.py", kRead + "print(max(a))\n");
    write("wrong.py", kRead + "print(max(a[:2]))\n");
    write("valid.py", kRead + "assert len(a) == n > 0, 'the count is wrong'\n");
  }

  void write(const std::string& name, const std::string& text) const {
    os::write_file(at(name), text);
  }

  const std::string kRead = "n = int(input())\na = list(map(int, input().split()))\n";
  const std::string kPuzzle = " --oracle right.py --generator gen.py --seed 1";
};

TEST_F(OtherPuzzle, TheExamplesPassAndFailAsTheirNamesSay) {
  const auto check = [&](const std::string& folder, const std::string& file) {
    return run("check " + kExamples + folder + "/" + file + " --problem " + kExamples + folder +
               " --runs 600 --seed 1 --no-sanitize --json")
        .out;
  };
  const std::string summary = "j['verdict'], j['problem'], (j['counterexample'] or {}).get('size')";
  EXPECT_EQ(query(check("large_snake", "solution.cpp"), summary), "pass large_snake None");
  EXPECT_EQ(query(check("large_snake", "rejected.cpp"), summary), "wrong-answer large_snake 10");
  EXPECT_EQ(query(check("pair_sum", "solution.py"), summary), "pass pair_sum None");
  EXPECT_THAT(check("pair_sum", "rejected.py"), HasSubstr("the two places are the same"));
}

TEST_F(OtherPuzzle, ReportsTheShrunkInputAndMendsIt) {
  const Printed printed = run("check wrong.py --out out --fix" + kPuzzle);
  EXPECT_EQ(printed.code, 1);
  EXPECT_THAT(printed.out, HasSubstr("Input of size 4"));
  // It is not 0 0 1, since no validator vouches for a tie in so wide a range.
  EXPECT_THAT(printed.out, testing::ContainsRegex("expected  [12]\n +\\^\nactual    0\n +\\^\n"));
  EXPECT_THAT(printed.out, testing::ContainsRegex(
                               "try wrong.py .*--oracle right.py --generator gen.py --input"));

  write("flipped.py", kRead + "print(max(a) + 1)\n");
  EXPECT_THAT(run("check flipped.py --fix --lang ko" + kPuzzle).out,
              testing::AllOf(HasSubstr("+print(max(a))"), HasSubstr("무작위 선택")));
}

TEST_F(OtherPuzzle, TheProblemsTroubleIsNoVerdict) {
  const auto error_with = [&](const std::string& flags) {
    const Printed printed = run("check wrong.py --seed 1 --runs 50 " + flags);
    EXPECT_EQ(printed.code, 2) << flags;
    return printed.err;
  };
  write("crash.py", "raise ValueError('my own words')\n");
  write("sleepy.py", "while True: pass\n");
  write("never.py", "raise SystemExit(1)\n");
  const auto tells_of = [](const std::string& program) {
    return testing::AllOf(HasSubstr(program), HasSubstr("my own words"), HasSubstr("The input:\n"));
  };
  const std::string both = "--oracle right.py --generator gen.py ";
  EXPECT_THAT(error_with("--oracle crash.py --generator gen.py"), tells_of("the oracle crash.py"));
  EXPECT_THAT(error_with(both + "--checker crash.py"), tells_of("the checker crash.py"));
  EXPECT_THAT(error_with(both + "--validator crash.py"), tells_of("the validator crash.py"));
  EXPECT_THAT(error_with(both + "--checker never.py"),
              HasSubstr("rejects the oracle's own answer"));
  EXPECT_THAT(error_with("--oracle right.py --generator crash.py"),
              HasSubstr("the generator crash.py"));
  EXPECT_THAT(error_with("--oracle sleepy.py --oracle-limit 300ms --generator gen.py"),
              HasSubstr("every case was skipped"));
  EXPECT_THAT(error_with("--tolerance 1e-3"), HasSubstr("--tolerance needs --oracle"));
  EXPECT_THAT(error_with("--oracle right.py"), HasSubstr("there is no source of cases"));
}

TEST_F(OtherPuzzle, AnOracleThatGivesTwoAnswersBlamesNobody) {
  write("fickle.py", "import os\nprint(os.urandom(8).hex())\n");
  const Printed printed = run("check right.py --oracle fickle.py --generator gen.py --seed 1");
  EXPECT_EQ(printed.code, 2);
  EXPECT_THAT(printed.err, HasSubstr("the oracle fickle.py gives two answers"));
}

TEST_F(OtherPuzzle, AnOracleThatDisputesAnAnswerFileBlamesNobody) {
  write("folder/correct.py", os::read_file(at("wrong.py")));
  write("folder/sample_1.in", "3\n1 2 3\n");
  write("folder/sample_1.out", "3\n");
  for (const std::string solution : {"right.py", "wrong.py"}) {
    const Printed printed = run("check " + solution + " --problem folder");
    EXPECT_EQ(printed.code, 2);
    EXPECT_THAT(printed.err, HasSubstr("disputes folder/sample_1.out"));
  }
}

TEST_F(OtherPuzzle, InvalidCasesOfDrawsThatWeChoseAreSkipped) {
  write("folder/generator.py",
        "import random\nprint(2)\nprint(*(random.randint(1, 10**18) for _ in range(2)))\n");
  write("folder/validator.py", kRead + "assert a[0] != a[1]\n");
  write("folder/correct.py", os::read_file(at("right.py")));
  write("distinct.py", kRead + "print(sorted(set(a))[1])\n");
  EXPECT_EQ(query(run("check distinct.py --problem folder --runs 200 --seed 1 --json").out,
                  "j['verdict'], j['skipped']['invalid'] > 0"),
            "pass True");
}

TEST_F(OtherPuzzle, EachPropertyOfThePuzzlesProgramsCanFail) {
  write("fickle.py", "import os\nprint(os.urandom(8).hex())\n");
  write("never.py", "raise SystemExit(1)\n");
  // It repeats itself on the seeds by which that is first tried, and on no other.
  write("clocked.py",
        "import os, random, sys\nprint(1)\n"
        "print(random.randint(1, 9) + (int(sys.argv[1]) > 3) * int(os.urandom(6).hex(), 16))\n");
  for (const auto& [property, flags, complaint] : std::vector<std::array<std::string, 3>>{
           {"oracle_repeats_itself", "--oracle fickle.py --generator gen.py", "two answers"},
           {"checker_accepts_the_oracle", "--checker never.py" + kPuzzle,
            "the oracle's own answer"},
           {"validator_accepts_the_generator", "--validator never.py" + kPuzzle,
            "never.py rejects"},
           {"generator_replays_its_choices", "--oracle right.py --generator clocked.py",
            "two inputs from the same choices"}}) {
    const Printed printed = run("props right.py --cases 200 --filter " + property + " " + flags);
    EXPECT_EQ(printed.code, 2) << property;
    EXPECT_THAT(printed.err, HasSubstr(complaint));
  }
}

TEST_F(OtherPuzzle, APassSaysWhatItRestsOn) {
  write("slow.py", kRead + "while n > 20: pass\nprint(max(a))\n");
  EXPECT_EQ(
      query(
          run("check right.py --oracle slow.py --oracle-limit 300ms --generator gen.py --seed 1 "
              "--runs 300 --json")
              .out,
          "j['verdict'], j['skipped']['too_much_for_oracle'] > 0, 50 < j['distinct_inputs'] < 300"),
      "pass True True");
  write("same.py", "print(1)\nprint(5)\n");
  EXPECT_THAT(run("check right.py --oracle right.py --generator same.py --runs 20").out,
              testing::AllOf(HasSubstr("1 distinct input."), HasSubstr("always writes the same")));
}

TEST_F(OtherPuzzle, OneShortSlowTestDoesNotHideTheLongerCases) {
  write("folder/correct.py", kRead + "while a == [77]: pass\nprint(max(a))\n");
  write("folder/testcase_1", "1\n77\n");
  EXPECT_EQ(run("check wrong.py --problem folder --generator gen.py --oracle-limit 300ms --runs "
                "100 --seed 1")
                .code,
            1);
}

TEST_F(OtherPuzzle, EditsTextOnlyWithAValidator) {
  write("big.in", "6\n15 3 8 99 4 7\n");
  const auto minimized = [&](const std::string& flags) {
    return query(run("minimize wrong.py --input big.in --json --problem folder " + flags).out,
                 "j['counterexample']['size'], j['counterexample']['shrunk_by']");
  };
  write("folder/correct.py", os::read_file(at("right.py")));
  write("folder/testcase_1", "1\n1\n");
  EXPECT_EQ(minimized(""), "7 none");
  EXPECT_EQ(minimized("--validator valid.py"), "4 text");
}

TEST_F(OtherPuzzle, KeepsTheShortestOfManyWhereItCannotSteer) {
  write("system.py", "import os\nn = 1 + os.urandom(1)[0] % 30\nprint(n)\nprint(*range(n))\n");
  EXPECT_EQ(query(run("check wrong.py --oracle right.py --generator system.py --json").out,
                  "j['counterexample']['size'], j['counterexample']['shrunk_by'], 'does not "
                  "repeat' in str(j['notes'])"),
            "4 shortest True");
}

TEST_F(OtherPuzzle, AllowsATolerance) {
  write("near.py", kRead + "print(max(a) + 0.0004)\n");
  EXPECT_EQ(run("check near.py --runs 50 --tolerance 1e-3" + kPuzzle).code, 0);
  EXPECT_EQ(run("check near.py --runs 50 --tolerance 1e-4" + kPuzzle).code, 1);
}

TEST_F(OtherPuzzle, ReadsAKattisPackageWithItsLimits) {
  write("largest/problem.yaml", "name: Largest\nlimits:\n  time_limit: 0.5\n");
  write("largest/submissions/accepted/right.py", os::read_file(at("right.py")));
  write("largest/submissions/wrong_answer/wrong.py", os::read_file(at("wrong.py")));
  write("largest/data/sample/1.in", "2\n1 2\n");
  write("largest/data/sample/1.ans", "2\n");
  write("largest/data/secret/1.in", "3\n1 2 3\n");
  write("largest/data/secret/1.ans", "3\n");
  EXPECT_EQ(query(run("check right.py --problem largest --json").out, "j['verdict'], j['runs']"),
            "pass 2");
  EXPECT_EQ(run("check wrong.py --problem largest").code, 1);
  write("hangs.c", "int main() { for (;;) {} }\n");
  EXPECT_THAT(run("try hangs.c --problem largest --input largest/data/sample/1.in").out,
              HasSubstr("over 0.5 s"));
  EXPECT_THAT(run("grade largest/data/sample --problem largest --seed 1").out,
              HasSubstr("Wrong, but accepted"));
}

TEST_F(OtherPuzzle, ProblemSnakePlaysSnakesInputsByOtherRules) {
  write("side.py", "print(input())\n");
  write("capped.py", "print(min(int(input()), 6))\n");
  EXPECT_EQ(query(run("check capped.py --problem snake --oracle side.py --seed 1 --json").out,
                  "j['counterexample']['input'].split()[:2], "
                  "repr(j['counterexample']['expected']), j['diagnosis']"),
            "['7', '0'] '7' None");
  EXPECT_THAT(run("check side.py --seed 1 --no-remembered").out,
              HasSubstr("give --oracle and --generator"));
}

TEST_F(OtherPuzzle, PropertiesHoldTheSolutionAndThePrograms) {
  const std::string json =
      run("props right.py --cases 100 --validator valid.py --json" + kPuzzle).out;
  EXPECT_EQ(query(json, "*[p['status'] for p in j['properties']]"),
            "passed passed skipped passed passed");
  EXPECT_EQ(run("props wrong.py --cases 100" + kPuzzle).code, 1);
}

TEST_F(OtherPuzzle, WritesTestsThatGradeAccepts) {
  EXPECT_EQ(run("gen --count 12 --out tests" + kPuzzle).code, 0);
  EXPECT_EQ(query(run("grade tests --against wrong.py --json" + kPuzzle).out,
                  "j['sound'], j['answers'], len(j['rejecting_set'])"),
            "True 12 1");
}

TEST_F(OtherPuzzle, FuzzingFindsOneValueInABillionAndKnowsItsPuzzle) {
  if (!os::find_program(SNAKECHECK_PROGRAM "-fuzz")) GTEST_SKIP() << "fuzzing needs Clang";
  write("rare.py", kRead + "print(max(x - 1 if x == 735_211_409 else x for x in a))\n");
  const std::string fuzz = "fuzz rare.py --for 60s --stop-on-first --dir night --json";
  const Printed found = run(fuzz + kPuzzle);
  EXPECT_EQ(query(found.out, "j['counterexample']['input'].split(), j['problem']"),
            "['1', '735211409'] right.py")
      << found.err;

  EXPECT_THAT(run(fuzz).err, HasSubstr("is a campaign for the puzzle"));
  EXPECT_EQ(query(run("merge night --into joined --json").out, "j['counterexample']['expected']"),
            "735211409");
  write("rare.py", os::read_file(at("right.py")));
  EXPECT_EQ(query(run("fuzz rare.py --for 2s --dir night --json" + kPuzzle).out,
                  "j['verdict'], j['findings'][0]['fixed']"),
            "pass True");

  write("fragile.py", kRead + "assert n < 29\nprint(max(a))\n");
  const Printed troubled =
      run("fuzz right.py --oracle fragile.py --generator gen.py --for 30s --dir other");
  EXPECT_EQ(troubled.code, 2);
  EXPECT_THAT(troubled.err, HasSubstr("the oracle fragile.py has failed"));
}

}  // namespace
}  // namespace snakecheck
