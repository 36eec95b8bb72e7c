// What students, teachers and problem setters take away: pages, reports, patches and packages.
#include "cli/testing.h"
#include "runner/testing.h"

namespace snakecheck {
namespace {

using testing::AllOf;

const Edits kUnmarked{{"    grid[1][1] = 2\n", ""}};
const std::string kBite = "2/3/1 2/2 1/2 2/3/1 D/2 D/3 D";

TEST_F(CommandLine, TryShowsOneRunBesideTheTrueGameAndMinimizeKeepsToIt) {
  Edits edits = kUnmarked;
  edits.emplace_back("        if not (",
                     "        print('at', row, column)\n        print('\\x1b', file=sys.stderr)\n  "
                     "      if not (");
  os::write_file(at("a.py"), solution("right.py", edits));
  os::write_file(at("bite.in"), lines(kBite));
  const Printed printed = run("try a.py --input bite.in");
  EXPECT_EQ(printed.code, 1);
  EXPECT_THAT(
      printed.out,
      AllOf(HasSubstr("| at 2 2\n"), HasSubstr("| \\x1B\n"), HasSubstr("actual    5, if the last"),
            HasSubstr("     2  (2,2)     (1,1)          3  left     eats, turns right (D)\n")));
  EXPECT_EQ(query(run("minimize a.py --input bite.in --json").out,
                  "j['verdict'], j['counterexample']['size']"),
            "wrong-answer 8");
  os::write_file(at("fine.in"), lines(kFirstSample));
  EXPECT_EQ(query(run("minimize a.py --input fine.in --json").out,
                  "j['verdict'], j['counterexample']['size']"),
            "bad-output 12");
  EXPECT_EQ(run("try --input fine.in").code, 0);
  EXPECT_THAT(run("minimize --input fine.in").out, HasSubstr("It answers 9"));
}

TEST_F(CommandLine, FixGivesAPatchACopyAndAPageAndLeavesTheFileAlone) {
  const std::string text = solution("right.c", {{"row > n", "row >= n"}});
  os::write_file(at("<b>.c"), text);
  const Printed printed = run("check '<b>.c' --fix-for 10m --no-sanitize --seed 1 --out . --json");
  EXPECT_EQ(printed.code, 1);
  EXPECT_EQ(
      query(printed.out,
            "j['fix']['lines'], j['fix']['cases'] >= 100000, j['fix']['seed'] != 1, j['suspects']"),
      "[19] True True []");
  EXPECT_EQ(os::read_file(at(query(printed.out, "j['fix']['file']"))), solution("right.c"));
  EXPECT_EQ(os::read_file(at("<b>.c")), text);
  EXPECT_EQ(run("check . --list").out, "<b>.c\n");
  if (!has_browser()) GTEST_SKIP() << "the page needs a chromium that is no snap";
  EXPECT_THAT(browse(query(printed.out, "j['saved'][:-2] + 'html'"),
                     "document.querySelector('.copy').click(); document.body.append('copied:' + "
                     "getSelection())"),
              AllOf(HasSubstr("<title>&lt;b&gt;.c: wrong-answer"),
                    HasSubstr("class=\"added\">+    if (row &lt; 1 || row &gt; n"),
                    HasSubstr("copied:2\n0\n1\n1 D")));
}

TEST_F(CommandLine, ReportsFollowTheLocaleButJsonStaysEnglish) {
  const std::string words = "check --fault start-unmarked --seed 1 --out found";
  EXPECT_THAT(run_after("export LANGUAGE= LC_ALL= LC_MESSAGES= LANG=ko_KR.UTF-8", words).out,
              AllOf(HasSubstr("틀렸습니다"), HasSubstr("시작 칸을"), Not(HasSubstr("expected"))));
  EXPECT_THAT(os::read_file(os::entries_of(at("found")).front()), HasSubstr("<html lang=\"ko\">"));
  EXPECT_THAT(run_after("export LANGUAGE=ko", words + " --lang en").out, HasSubstr("expected"));
  EXPECT_EQ(query(run(words + " --lang ko --json").out, "j['diagnosis']['mistake']"),
            "The start cell is never marked as body.");
  EXPECT_THAT(run_after("export LC_ALL=C LANGUAGE=ko", words).out, HasSubstr("expected"));
}

TEST_F(CommandLine, ShowSpeaksKorean) {
  os::write_file(at("bite.in"), lines(kBite));
  EXPECT_THAT(run("show bite.in --lang ko").out, AllOf(HasSubstr("초"), Not(HasSubstr("second"))));
}

TEST_F(CommandLine, NoKindOfSpaceLetsASolutionCommandTheRunner) {
  os::write_file(at("a.py"), "print('1\\n\\u3000::notice::x\\n\\u00a0::notice::y')");
  os::write_file(at("bite.in"), lines(kBite));
  for (const char* words : {"check a.py", "try a.py --input bite.in"}) {
    const Printed printed = run_after("export GITHUB_ACTIONS=true", words);
    EXPECT_THAT(printed.out, HasSubstr("notice")) << words;
    EXPECT_THAT(printed.out + printed.err,
                Not(testing::ContainsRegex("\n( |\u3000|\u00a0)*::notice")));
  }
}

TEST_F(CommandLine, TheJunitRowsOfTwoSolutionsDiffer) {
  for (const std::string name : {"a.py", "b.py"}) {
    os::write_file(at(name), solution("right.py"));
    EXPECT_EQ(run("props " + name + " --cases 5 --junit results.xml").code, 0);
    EXPECT_THAT(os::read_file(at("results.xml")), HasSubstr("classname=\"props." + name + "\""));
  }
}

TEST_F(CommandLine, CoverageNamesTheLinesAndBranchesThatNeverRan) {
  os::write_file(at("a.js"),
                 solution("right.js", {{"  const body",
                                        "  if (n > 100) {\n    return 0;\n  }\n  const body"}}));
  const Printed printed = run("check a.js --runs 80 --coverage --out . --json");
  EXPECT_EQ(query(printed.out, "j['verdict'], j['coverage']['never_ran'], j['coverage']['cases']"),
            "pass [8] 80");
  EXPECT_THAT(os::read_file(at(query(printed.out, "j['coverage']['lcov']"))),
              AllOf(HasSubstr("DA:7,80\nDA:8,0\n"), HasSubstr("a.js\n")));
  EXPECT_THAT(run("check --cmd 'echo 2' --coverage").out, HasSubstr("--coverage was skipped"));
}

TEST_F(CommandLine, TheBranchesOfLcovAreTheTwoEdgesOfADecision) {
  const std::map<std::string, std::string> sources{
      {"a.py", "n = int(input())\nif n > 100:\n    n = 0\nok = n < 3\nprint(n)\n"},
      {"a.js",
       "let n = parseInt(require('fs').readFileSync(0, 'utf8'));\nif (n > 100) {\n  n = "
       "0;\n}\nconsole.log(n);\n"},
      {"Main.java",
       "class Main { public static void main(String[] a) { int n = new "
       "java.util.Scanner(System.in).nextInt();\n"
       "if (n > 100)\n n = 0;\nSystem.out.println(n); } }\n"}};
  os::write_file(at("side.py"), "print(input())\n");
  for (const auto& [name, text] : sources) {
    os::write_file(at(name), text);
    const Printed printed = run(
        "check " + name + " --problem snake --oracle side.py --runs 30 --coverage --out . --json");
    EXPECT_THAT(os::read_file(at(query(printed.out, "j['coverage']['lcov']"))),
                HasSubstr("\nBRDA:2,0,0,0\nBRDA:2,0,1,30\nBRF:2\nBRH:1\n"))
        << name;
  }
}

TEST_F(CommandLine, AFolderGivesOneReportInWhichNamesAndOutputStayText) {
  os::write_file(at("class/kim/a.py"), solution("right.py", kUnmarked));
  os::write_file(at("class/lee/<i>`a`,\n::b.py"), solution("right.py", kUnmarked));
  os::write_file(at("class/lee/README.md"), "");
  os::write_file(at("class/park/broken.py"), "(");
  os::write_file(at("class/park/good.py"), solution("right.py"));
  os::write_file(at("class/park/loud.py"), "print('```\\n::warning::x\\n<script>')");
  const Printed printed =
      run_after("export GITHUB_ACTIONS=true GITHUB_WORKSPACE=$PWD GITHUB_STEP_SUMMARY=step.md",
                "check class --runs 70 --seed 1 --junit a.xml --markdown a.md --html a.html");
  EXPECT_EQ(printed.code, 1);
  EXPECT_THAT(printed.out,
              AllOf(HasSubstr("1 of 5 pass"), HasSubstr("1 other file"), Not(HasSubstr("\n::"))));
  EXPECT_THAT(printed.err, AllOf(HasSubstr("::error file=class/lee/<i>`a`%2C%0A%3A%3Ab.py,line=1,"),
                                 Not(HasSubstr("\n::warning"))));
  const std::string markdown = os::read_file(at("a.md"));
  EXPECT_THAT(markdown,
              AllOf(HasSubstr("never marked as body. (2)"), HasSubstr("## does-not-build (1)"),
                    HasSubstr("(seed 1)"), HasSubstr("1 other file"),
                    HasSubstr("### `` class/lee/<i>`a`, ::b.py ``"), HasSubstr("````text")));
  EXPECT_EQ(os::read_file(at("step.md")), markdown);
  EXPECT_THAT(os::read_file(at("a.html")),
              AllOf(HasSubstr("&#60;script&#62;"), Not(HasSubstr("<i>`"))));
  EXPECT_EQ(
      finish(command({"--xpath", "count(//testcase[@classname='check.start-unmarked']/failure)",
                      "a.xml"},
                     "xmllint"))
          .out,
      "2\n");
}

TEST_F(CommandLine, GradeSaysWhichTestsRejectWhichSolutionsAndClosesTheHoles) {
  os::write_file(at("tests/input/input0.txt"), lines(kFirstSample));
  os::write_file(at("tests/output/output0.txt"), "9\n");
  os::write_file(at("tests/output/output7.txt"), "9\n");
  os::write_file(at("early.py"), "print(8)");
  os::write_file(at("unmarked.py"), solution("right.py", kUnmarked));
  const Printed printed = run("grade tests --against early.py unmarked.py --out tests/more --json");
  EXPECT_EQ(printed.code, 1);
  EXPECT_EQ(query(printed.out,
                  "j['rejecting_set'], j['unpaired'], j['solutions'][1]['hole']['expected']"),
            "['input/input0.txt'] ['tests/output/output7.txt'] 4");
  EXPECT_EQ(run("grade tests --against early.py unmarked.py").code, 0);
  os::write_file(at("tests/output/output0.txt"), "8\n");
  EXPECT_THAT(run("grade tests --against early.py").out, HasSubstr("output0.txt: found '8'"));
}

TEST_F(CommandLine, GradeReadsOnlyTheValidTestsOfAPackage) {
  ASSERT_EQ(run("gen --package kattis --out snake").code, 0);
  EXPECT_THAT(os::read_file(at("snake/problem.yaml")), HasSubstr("\nuuid: "));
  os::write_file(at("snake/data/invalid_input/1.in"), "0\n");
  os::write_file(at("snake/data/invalid_output/1.in"), lines(kBite));
  os::write_file(at("snake/data/invalid_output/1.ans"), "7\n");
  const Printed printed = run("grade snake --time-limit 2 --json");
  EXPECT_EQ(printed.code, 0) << printed.out << printed.err;
  EXPECT_EQ(query(printed.out, "j['unpaired']"), "[]");
}

TEST_F(CommandLine, ThePackagesValidatorAgreesWithOursAndItsTestsRejectItsWrongSolutions) {
  ASSERT_EQ(run("gen --package kattis --out snake").code, 0);
  EXPECT_EQ(run("grade snake/data --against snake/submissions/wrong_answer/snake.py").code, 0);
  for (const std::string& text :
       {lines(kBite), lines("100/0/1/10000 L"), lines("2/1/1 1/1/1 D"), lines("2/2/1 2/1 2/1/1 D"),
        lines("2/0/2/1 D/1 D"), lines("02/0/1/1 D"), lines("2/1/1 3/1/1 D"), lines("2/0/1/1 D/"),
        std::string("2\n0\n1\n1 D"), std::string()}) {
    os::write_file(at("case.in"), text);
    EXPECT_EQ(finish(command({"snake/input_validators/validate.py"}, "python3"), text).code,
              42 + run("validate case.in").code)
        << text;
  }
  os::write_file(at("snake/problem.yaml"), "mine");
  EXPECT_EQ(run("gen --package kattis --out snake").code, 2);
  EXPECT_EQ(os::read_file(at("snake/problem.yaml")), "mine");
}

}  // namespace
}  // namespace snakecheck
