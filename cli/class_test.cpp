// A class as it is handed in, and the cache.
#include "cli/testing.h"
#include "runner/testing.h"

namespace snakecheck {
namespace {

namespace fs = std::filesystem;

class Class : public CommandLine {
 protected:
  void SetUp() override {
    hand_in("김철수/뱀.py", solution("right.py"));
    hand_in("=cmd/sol.py", solution("right.py", {{"    grid[1][1] = 2\n", ""}}));
    hand_in("lee/main.py", "import game\n");
    hand_in("lee/game.py", "import sys\nsys.path.insert(0, '.')\nimport rules\n");
    hand_in("lee/rules.py", "SIDE = 100\n");
    hand_in("lee/venv/pyvenv.cfg", "");
    hand_in("lee/venv/bin/activate_this.py", "");
    hand_in("park/sol.swift", "");
    hand_in("README.md", "");
    os::make_folder(at("class/absent"));
  }

  void hand_in(const std::string& name, const std::string& text) const {
    os::write_file(at("class/" + name), text);
  }

  // With a cache of its own.
  Printed run_here(const std::string& words) const {
    return run_after("export XDG_CACHE_HOME=$PWD/cache", words);
  }
  Printed check(const std::string& flags) const {
    return run_here("check class --runs 200 " + flags);
  }
};

TEST_F(Class, EverybodyHasARowAndOnlySolutionsCount) {
  os::write_file(at("elsewhere/sol.py"), solution("right.py"));
  fs::create_symlink(at("elsewhere"), at("class/linked"));
  fs::create_symlink(at("nowhere"), at("class/dangling"));
  fs::create_symlink(at("class"), at("class/park/circle"));
  hand_in("binary.c", std::string("\177ELF\0\0\0", 7));
  EXPECT_EQ(query(check("--json --exclude '=*'").out,
                  "*[r['student'] + ':' + r['verdict'] for r in j['roster']]"),
            "absent:no-solution binary:no-verdict dangling:no-verdict lee:bad-output linked:pass "
            "park:not-run 김철수:pass");
}

TEST_F(Class, EveryStudentHasARowWhateverTheyImport) {
  const std::string right = solution("right.py");
  hand_in("dan.py", "import unittest\n" + right);
  hand_in("cho/main.py", "from pytest import approx\n" + right);
  hand_in("cho/test_main.py", "import sys\nimport unittest\nimport main\nsys.stdin = None\n");
  hand_in("eun.py", "import unittest\n");
  hand_in("han.py", "import jang\n");
  hand_in("jang.py", "with open(0) as case:\n  print(len(case.read()))\n");
  hand_in("oh/a.py", "import b\n");
  hand_in("oh/b.py", "import a\n");
  EXPECT_EQ(check("--list --exclude '=*' --exclude lee --exclude 김철수").out,
            "class/cho/main.py\nclass/dan.py\nclass/eun.py\nclass/han.py\nclass/jang.py\n"
            "class/oh/a.py\nclass/oh/b.py\n");
}

TEST_F(Class, AFolderThatCannotBeReadStopsNoOther) {
  fs::permissions(at("class/lee"), fs::perms::none);
  os::Command checking = command(os::split_command("check class --runs 50 --json"));
  if (geteuid() == 0) {  // Root may read anything, unless it gives that up.
    checking.arguments.insert(checking.arguments.begin(),
                              {"setpriv", "--bounding-set=-dac_override,-dac_read_search"});
  }
  const Printed printed = finish(checking);
  fs::permissions(at("class/lee"), fs::perms::owner_all);
  EXPECT_EQ(query(printed.out, "*[r['student'] + ':' + r['verdict'] for r in j['roster']]"),
            "=cmd:wrong-answer absent:no-solution lee:no-verdict park:not-run 김철수:pass");
}

TEST_F(Class, EveryReportNamesWhatAJudgeRefusesAndWhatWasNotRun) {
  hand_in("choi/Main.java", "package homework;\n" + solution("right.java"));
  const std::string terminal = check("--html a.html --markdown a.md --csv a.csv").out;
  for (const std::string& report : {terminal, os::read_file(at("a.html")),
                                    os::read_file(at("a.md")), os::read_file(at("a.csv"))}) {
    EXPECT_THAT(report,
                testing::AllOf(HasSubstr("homework"), HasSubstr("sol.swift"), HasSubstr("absent")));
  }
}

TEST_F(Class, TheRosterGivesTheCompilersErrorAndEachMistakeThatFits) {
  hand_in("choi.c", "int main(void) { return unknown; }\n");
  hand_in("han.py", solution("right.py", {{" or grid[row][column] == 2", ""}}));
  const std::string json = check("--json").out;
  const auto mistake_of = [&](const std::string& student) {
    return query(json, "*[r['mistake'] for r in j['roster'] if r['student'] == '" + student + "']");
  };
  EXPECT_THAT(mistake_of("choi"), testing::ContainsRegex("^choi.c:1:.*error: .*unknown"));
  EXPECT_THAT(mistake_of("han"),
              testing::AllOf(testing::StartsWith("Likely one of these"),
                             HasSubstr("never collides"), HasSubstr("compared as objects")));
}

TEST_F(Class, TheSpreadsheetHasNoFormulaAndEachPageOnlyItsStudent) {
  hand_in("\xED\x99\x8D\xE1\x84\x80\xE1\x85\xB5\xE1\x86\xAF.py",
          "print('=1+1')\n");  // Its last syllable is taken apart.
  for (int twice = 0; twice < 2; ++twice)
    EXPECT_EQ(check("--csv class.csv --feedback pages").code, 1);
  const std::string csv = os::read_file(at("class.csv"));
  EXPECT_THAT(csv, testing::StartsWith("\xEF\xBB\xBFstudent,file,verdict,mistake,"));
  EXPECT_THAT(csv, testing::AllOf(HasSubstr("\n\"'=cmd\","), HasSubstr("\"'=1+1\""),
                                  HasSubstr("\n\"홍길\","), Not(HasSubstr("\"="))));
  EXPECT_EQ(os::entries_of(at("pages")).size(), 6);
  EXPECT_THAT(
      os::read_file(at("pages/=cmd.html")),
      testing::AllOf(HasSubstr("The start cell is never marked"), Not(HasSubstr("김철수"))));
  EXPECT_THAT(os::read_file(at("pages/김철수.html")),
              testing::AllOf(HasSubstr("not a proof"), Not(HasSubstr("=cmd"))));
}

TEST_F(Class, ASecondRunChecksOnlyWhatHasChanged) {
  const std::string rows =
      "*[(r['student'], r['change']) for r in j['roster'] if r['file'] and "
      "r['file'].endswith('.py') and not r['reused']]";
  const std::string first = check("--json").out;
  const std::string second = check("--json").out;
  EXPECT_EQ(query(second, rows), "");
  EXPECT_EQ(query(second, "j['results']"), query(first, "j['results']"));
  hand_in("=cmd/sol.py", solution("right.py"));
  hand_in("lee/rules.py", "SIDE = 101\n");
  EXPECT_EQ(
      query(check("--json").out, rows),
      "('=cmd', 'checked again; it was wrong-answer') ('lee', 'checked again; it was bad-output')");
}

TEST_F(Class, PathsThatEndAlikeAreTwoStudentsAndAnImportCountsAsAChange) {
  hand_in("kim/main.py", "import game\n");
  hand_in("kim/game.py", solution("right.py"));
  const std::string check = "check class/kim/main.py class/lee/main.py --runs 100 --json";
  const std::string rows = "*[(r['student'], r['verdict'], r['reused']) for r in j['roster']]";
  EXPECT_EQ(query(run_here(check).out, rows),
            "('class_kim_main.py', 'pass', False) ('class_lee_main.py', 'bad-output', False)");
  hand_in("kim/game.py", "print(1)\n");
  EXPECT_EQ(
      query(run_here(check).out, rows),
      "('class_kim_main.py', 'wrong-answer', False) ('class_lee_main.py', 'bad-output', True)");
}

TEST_F(Class, TheCacheDropsOldBuildsAndKeepsRememberedFailures) {
  check("");
  const os::Path old = at("cache/snakecheck/builds/old");
  os::write_file(old / "solution", "");
  fs::last_write_time(old, fs::file_time_type::clock::now() - std::chrono::days(31));
  hand_in("new.py", "print(1)\n");
  check("");
  EXPECT_FALSE(fs::exists(old));
  const std::string entries =
      "*[p['entries'] > 0 for p in j['parts'] if p['name'] in ('builds', 'remembered')]";
  EXPECT_EQ(query(run_here("cache --json").out, entries), "True True");
  EXPECT_EQ(query(run_here("cache --clear --json").out, entries), "False True");
}

TEST_F(Class, ClearingTheCacheSparesABuildInUse) {
  hand_in("sol.c", solution("right.c"));
  const Printed printed = run_after(
      "export XDG_CACHE_HOME=$PWD/cache; (for i in 1 2 3 4 5 6 7 8; do sleep "
      "0.3; " SNAKECHECK_PROGRAM " cache --clear; done >/dev/null &)",
      "check class/sol.c --for 2s --no-sanitize");
  EXPECT_EQ(printed.code, 0) << printed.err;
}

}  // namespace
}  // namespace snakecheck
