// A judge's folder means here what it means there.
#include "cli/testing.h"

namespace snakecheck {
namespace {

class Judges : public CommandLine {
 protected:
  // The exit code for a solution that prints this.
  int code_for(const std::string& output, const std::string& flags = "--problem p") const {
    write_files({{"output", output}});
    return run("check --cmd 'cat output' --no-remembered --shrink-for 100ms " + flags).code;
  }

  void write_package(const std::string& settings, const std::string& answer) const {
    write_files({{"p/problem.yaml", settings + "limits: {time_limit: 2}\n"},
                 {"p/data/secret/1.in", "1\n"},
                 {"p/data/secret/1.ans", answer}});
  }
};

TEST_F(Judges, TestcaseAcCountsWhiteSpaceByItsOwnRule) {
  write_files({{"p/sample_1.in", "2\n"},
               {"p/sample_1.out", " *\n* *\n"},
               {"p/metadata.yaml", "timeLimitMs: 0\n"}});
  EXPECT_EQ(code_for(" * \n* *"), 0);
  EXPECT_EQ(code_for(" * * *\n\n"), 0);
  EXPECT_EQ(code_for("*\n* *\n"), 1);
  EXPECT_EQ(code_for(" *\n*  *\n"), 1);
  write_files({{"p/metadata.yaml", "isSpecialJudge: true\n"}});
  EXPECT_EQ(code_for(" *\n* *\n"), 2);
  write_files({{"p/checker.py", "import sys\nsys.exit(open(sys.argv[2]).read() != ' *\\n* *')\n"}});
  EXPECT_EQ(code_for(" *  \n* * \n"), 0);
}

TEST_F(Judges, GradeTakesNoProgramOfAFolderForAStrayTest) {
  write_files({{"p/sample_1.in", "2\n"},
               {"p/sample_1.out", "2\n"},
               {"p/sample_2.out", "3\n"},
               {"p/correct.py", "print(input())\n"},
               {"p/metadata.yaml", "timeLimitMs: 1000\n"}});
  EXPECT_EQ(query(run("grade p --problem p --json").out, "j['unpaired']"), "['p/sample_2.out']");
}

TEST_F(Judges, PlainFlagsCountLayoutOnlyInAPicture) {
  write_files({{"picture.py", "print(' *\\n**')\n"}, {"numbers.py", "print(3000000, 0.5)\n"}});
  const std::string cases = " --format n:1..1 --runs 2";
  EXPECT_EQ(code_for("*\n**\n", "--oracle picture.py" + cases), 1);
  EXPECT_EQ(code_for(" * \n**", "--oracle picture.py" + cases), 0);
  EXPECT_EQ(code_for(" 3000000\n\n0.5", "--oracle numbers.py" + cases), 0);
  EXPECT_EQ(code_for("3000001 0.5", "--oracle numbers.py --tolerance 1e-6" + cases), 1);
  EXPECT_EQ(code_for("3000000.1 0.5", "--oracle numbers.py --tolerance 1e-6" + cases), 0);
}

TEST_F(Judges, APartialScoreIsAWrongAnswer) {
  write_files({{"one.py", "print(1)\n"},
               {"points.py",
                "import sys\nif open(sys.argv[2]).read().split() != ['1']:\n"
                "    print('points 0.5 half', file=sys.stderr)\n    sys.exit(7)\n"}});
  const std::string flags = "--oracle one.py --checker points.py --format n:1..1 --runs 2";
  EXPECT_EQ(code_for("1", flags), 0);
  EXPECT_EQ(code_for("2", flags), 1);
}

TEST_F(Judges, KattisHasFlagsForEachGroupAndTest) {
  write_package("validator_flags: space_change_sensitive\n", " *\n");
  EXPECT_EQ(code_for("*\n"), 1);
  EXPECT_EQ(code_for(" *\n"), 0);
  write_package("", "0.333333\n");
  write_files(
      {{"p/data/test_group.yaml", "output_validator_args: [float_tolerance, 1e-6]\n"},
       {"p/data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 1e-2]\n"}});
  EXPECT_EQ(code_for("0.33"), 0);
  write_files({{"p/data/secret/1.yaml", "output_validator_args: [float_tolerance, 1e-4]\n"}});
  EXPECT_EQ(code_for("0.33"), 1);
}

TEST_F(Judges, KattisRunsEveryOutputValidatorAndComparesScores) {
  write_package("constants: {right: 1}\n", "1\n");
  write_files({{"p/output_validators/a.py", "exit(42 if input().isdigit() else 43)\n"},
               {"p/output_validators/b.py", "exit(42 if input() == '{{right}}' else 43)\n"}});
  EXPECT_EQ(code_for("1"), 0);
  EXPECT_EQ(code_for("7"), 1);
  write_package("type: scoring\n", "9\n");
  write_files({{"p/output_validators/b.py",
                "import sys\nopen(sys.argv[3] + 'score.txt', 'w').write(input())\nexit(42)\n"}});
  EXPECT_EQ(code_for("9"), 0);
  EXPECT_EQ(code_for("8"), 1);
}

TEST_F(Judges, KattisDerivesItsTimeLimitAndRefusesByName) {
  write_package("", "1\n");
  write_files({{"p/problem.yaml", "name: x\n"},
               {"p/submissions/accepted/a.py",
                "import time\nwhile time.process_time() < 0.45: pass\nprint(1)\n"}});
  EXPECT_EQ(query(run("check --cmd 'echo 1' --problem p --json").out, "j['slowest']['limit'] >= 3"),
            "True");
  write_files({{"p/data/secret/1.yaml", "args: [5]\n"}});
  EXPECT_THAT(run("check --cmd 'echo 1' --problem p").err,
              HasSubstr("`args`, which snakecheck does not support"));
  write_files({{"p/include/default/a.txt", ""}});
  EXPECT_THAT(run("check --cmd 'echo 1' --problem p").err, HasSubstr("include/"));
}

TEST_F(Judges, NodeStartsWithinTheSmallestMemoryLimit) {
  write_files({{"p/sample_1.in", "1\n"},
               {"p/sample_1.out", "1\n"},
               {"p/metadata.yaml", "memoryLimitMb: 4\n"},
               {"one.js", "console.log(1);\n"}});
  EXPECT_EQ(run("check one.js --problem p").code, 0);
}

}  // namespace
}  // namespace snakecheck
