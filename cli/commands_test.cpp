#include <csignal>

#include "cli/command.h"
#include "cli/puzzles.h"
#include "cli/testing.h"
#include "os/testing.h"
#include "report/outlook_text.h"
#include "report/terminal.h"
#include "runner/testing.h"

namespace snakecheck {
namespace {

TEST_F(CommandLine, EveryCommandIsInTheHelpTheManualAndTheCompletion) {
  EXPECT_EQ(run("--version").out.substr(0, 11), "snakecheck ");
  const std::string manual = run("manual").out;
  const std::string completion = run("manual --format bash").out;
  const std::string docs = os::read_file(SNAKECHECK_ROOT "/docs/commands.md");
  for (const cli::Command& command : cli::commands()) {
    const std::string name(command.name);
    EXPECT_THAT(run(name + " --help").out, HasSubstr("Example:\n  snakecheck " + name));
    EXPECT_THAT(manual, HasSubstr(".SS " + name));
    EXPECT_THAT(docs, HasSubstr("| `" + name));
  }
  const std::string script =
      completion + "COMP_WORDS=(x fuzz --st) COMP_CWORD=2; _snakecheck; echo $COMPREPLY";
  EXPECT_EQ(finish(command({"-c", script}, "bash")).out, "--stop-on-first\n");
}

TEST_F(CommandLine, ALongOptionHasItsHelpOnTheNextLine) {
  EXPECT_THAT(run("check --help").out,
              HasSubstr("'FILE [ARGS]'\n" + std::string(24, ' ') + "writes one input"));
}

TEST_F(CommandLine, BadUsageGetsOneLineThatNamesTheCause) {
  for (const auto& [words, cause] : std::initializer_list<std::pair<const char*, const char*>>{
           {"frobnicate", "frobnicate"},
           {"props --cases -1", "-1"},
           {"props --cases=0", "'0'"},
           {"props --ca 5", "--ca"},
           {"props --filter nothing", "nothing"},
           {"props a.py extra", "extra"},
           {"check a.py b.py --time-limit abc", "abc"},
           {"check --html a.py b.py", "no solution"},
           {"props --junit a.py", "no solution"},
           {"a.py", "check a.py"},
           {"try a.py a.in", "--input"},
           {"check a.in", "--input"},
           {"props tmp", "only `check`"},
           {"check --using pypy3", "solution file"},
           {"props --fault nope", "nope"},
           {"solve missing.in", "missing.in"},
           {"solve --engine x", "bitset"},
           {"fuzz --for 5y", "5y"},
           {"fuzz --shard 3/2", "3/2"},
           {"validate", "FILE"},
           {"exhaust", "--size"},
           {"check a.py --fault apple-stays", "one subject"},
           {"check --cmd 'a | b'", "sh -c"},
           {"check --cmd no-such-program", "no-such-program"},
           {"gen --count 2", "--out"},
           {"gen --seed 1 --seed 2", "twice"},
           {"grade tmp", "no test inputs"}}) {
    const Printed printed = run(words);
    EXPECT_EQ(printed.code, 2) << words;
    EXPECT_THAT(printed.err, HasSubstr(cause));
    EXPECT_EQ(std::ranges::count(printed.err, '\n'), 1) << printed.err;
    EXPECT_EQ(printed.out, "");
  }
}

TEST(Outlook, SaysWhenAHighChanceComesOnlyOfAShortCampaign) {
  const auto after_nothing_new_in = [](double seconds) {
    return outlook_facts({.stints = {{"a", {.seconds = seconds, .began = 0}}},
                          .default_puzzle = cli::default_puzzle()})
        .at(1)
        .second;
  };
  EXPECT_THAT(after_nothing_new_in(20),
              testing::EndsWith("over 99%. It is high only because the campaign was short."));
  EXPECT_THAT(after_nothing_new_in(8 * 3600), testing::EndsWith("is 20%."));
}

TEST_F(CommandLine, SolveIsTolerantAndValidateIsNot) {
  os::write_file(at("loose.in"), "Sample 1\r\n" + lines(kFirstSample));
  os::write_file(at("bad.in"), lines("2/0/1/1 R"));
  EXPECT_EQ(run("solve --engine oracle", lines(kFirstSample)).out, "9\n");
  EXPECT_EQ(run("solve loose.in").out, "9\n");
  EXPECT_EQ(run("solve loose.in").err, "loose.in:1: note: skipped a title line\n");
  EXPECT_EQ(run("solve bad.in").err, "bad.in:4: found 'R', but a right turn is written D\n");
  EXPECT_THAT(run("solve /dev/zero").err, HasSubstr("1 MiB"));
  EXPECT_EQ(run("validate loose.in").code, 1);
  EXPECT_EQ(run("validate -", run("gen --seed 5").out).code, 0);
}

TEST_F(CommandLine, PropsReportsAFailureThatItsOwnCommandReplays) {
  const Printed printed =
      run("props --fault tail-moves-first --cases 300 --seed 3 --json --junit out.xml");
  EXPECT_EQ(printed.code, 1);
  EXPECT_EQ(
      query(printed.out, "j['format'], j['verdict'], j['seed'], j['counterexample']['expected']"),
      "1 wrong-answer 3 4");
  EXPECT_EQ(
      finish(command({"--xpath", "string(//testcase[failure][1]/@name)", "out.xml"}, "xmllint"))
          .out,
      "simulator_equals_oracle\n");
  const Printed replayed =
      finish(command({"-c", query(printed.out, "j['properties'][0]['replay']")}, "sh"));
  EXPECT_EQ(replayed.code, 1);
  EXPECT_THAT(replayed.out, HasSubstr(query(printed.out, "j['counterexample']['input']")));
}

TEST_F(CommandLine, CheckFindsShrinksDrawsNamesAndSaves) {
  os::write_file(
      at("a.c"),
      solution("right.c", {{"entered[1][1] = 1;", ""},
                           {"> second - length", "> second - length && entered[row][column]"}}));
  const Printed printed = run("check a.c --no-sanitize --seed 1 --out found");
  EXPECT_EQ(printed.code, 1);
  for (const std::string& part :
       {lines("2/3/1 2/2 1/2 2/3/1 D/2 D/3 D"), std::string("  1  # [t] o  #\n"),
        std::string("The start cell is never marked")}) {
    EXPECT_THAT(printed.out, HasSubstr(part));
  }
  const std::string saved = os::entries_of(at("found")).at(1);
  EXPECT_EQ(run("minimize a.c --no-sanitize --shrink-for 100ms --input " + saved).code, 1);
  EXPECT_EQ(run("minimize --input " + saved).code, 0);
  EXPECT_TRUE(std::filesystem::is_empty(at("tmp")));
}

TEST_F(CommandLine, CheckGivesAClassOneTable) {
  const std::vector<std::pair<std::string, Edits>> wrong{
      {"right.py", {{"range(1, 10001)", "range(2, 10001)"}}},
      {"right.java", {{"head < 128 ||", ""}}},
      {"right.js", {{"? 1 : 3", "? 3 : 1"}}},
      {"right.c", {{"> n", ">= n"}}},
      {"right.cpp", {{"10001", "10000"}}}};
  std::string files = "good.py broken.py";
  for (const auto& [name, edits] : wrong) {
    os::write_file(at(name), solution(name, edits));
    files += " " + name;
  }
  os::write_file(at("good.py"), solution("right.py"));
  os::write_file(at("broken.py"), "(");
  const Printed printed = run("check --runs 70 --seed 1 --json " + files);
  EXPECT_EQ(printed.code, 1);
  EXPECT_EQ(query(printed.out, "*[row['verdict'] for row in j['results']]"),
            "pass None wrong-answer wrong-answer wrong-answer wrong-answer undefined-behavior");
  EXPECT_EQ(query(printed.out, "*[row['counterexample']['size'] for row in j['results'][2:]]"),
            "3 3 3 3 3");
}

TEST_F(CommandLine, EverySearchTakesEverySubject) {
  os::write_file(at("a.py"), solution("right.py", {{"column <= n", "column < n"}}));
  os::write_file(at("case.in"), lines("7/1/2 2/1/9 D"));
  for (const std::string subject : {"a.py", "--cmd 'echo 2'", "--fault wall-one-far"}) {
    for (const std::string search :
         {"check", "props --filter simulator_equals_oracle", "exhaust --size 4",
          "minimize --input case.in", "fuzz --stop-on-first"}) {
      std::filesystem::remove_all(at("campaign"));
      const Printed printed = run(search + " " + subject + " --json");
      if (printed.err.find("needs a build with Clang") != std::string::npos) continue;
      EXPECT_EQ(printed.code, 1) << search << subject << printed.err;
      EXPECT_EQ(query(printed.out, "j['verdict'], j['counterexample']['size']"), "wrong-answer 3");
    }
  }
}

TEST_F(CommandLine, PropsRunsTheClaimsAboutAnswersOnASolution) {
  os::write_file(at("a.c"), solution("right.c"));
  const Printed printed = run("props a.c --cases 300 --seed 1 --json --junit out.xml");
  EXPECT_EQ(query(printed.out,
                  "j['verdict'], sum(p['status'] == 'passed' for p in j['properties']), "
                  "j['sanitized_runs'], j['audited_runs'] > 0, 'K = 100' in j['reached']"),
            "pass 5 360 True True");
  EXPECT_EQ(finish(command({"--xpath", "count(//testsuite[@time]/testcase[not(*)])", "out.xml"},
                           "xmllint"))
                .out,
            "5\n");
}

TEST_F(CommandLine, EarlierFailuresAndTheUsersTestsComeFirst) {
  os::write_file(at("a.py"),
                 solution("right.py", {{"print(now)", "print(now + (n == 77 and now == 82))"}}));
  os::write_file(at("tests/rare.in"), lines("77/0/1/5 D"));
  const auto outcome = [&](const std::string& words) {
    return query(run(words + " --seed 1 --shrink-for 100ms --json").out,
                 "j['verdict'], j['remembered']['tried'] > 0, j['remembered']['still_fails']");
  };
  EXPECT_EQ(outcome("check a.py --runs 60"), "pass False False");
  EXPECT_EQ(outcome("minimize a.py --input tests/rare.in"), "wrong-answer False False");
  EXPECT_EQ(outcome("check ./a.py --runs 60"), "wrong-answer True True");
  EXPECT_EQ(outcome("check a.py --runs 60 --no-remembered"), "pass False False");
  EXPECT_EQ(outcome("check a.py --runs 60 --no-remembered --tests tests"),
            "wrong-answer False False");
  EXPECT_EQ(outcome("props a.py --cases 20 --no-remembered --tests tests"),
            "wrong-answer False False");
  os::write_file(at("a.py"), solution("right.py"));
  EXPECT_THAT(run("check a.py --runs 59 --tests tests").out,
              testing::AllOf(HasSubstr("now pass"), HasSubstr("only part of the suite")));
  os::write_file(at("tests/rare.out"), "81\n");
  for (const char* words : {"check a.py", "props", "fuzz", "verify"}) {
    const Printed printed = run(words + std::string(" --tests tests"));
    EXPECT_EQ(printed.code, 2);
    EXPECT_THAT(printed.err, HasSubstr("tests/rare.out: found '81', but the answer is 82"));
  }
}

TEST_F(CommandLine, APassNeedsEvidenceAndAFailureIsNeverLost) {
  const Printed nothing = run("check --cmd 'echo 2' --for 0.0001ms --json");
  EXPECT_EQ(nothing.code, 3);
  EXPECT_EQ(query(nothing.out, "j['verdict'], j['runs']"), "None 0");
  for (const char* words : {"check --out /dev/null/a", "props --cases 50 --junit /dev/null/a"}) {
    const Printed printed = run(words + std::string(" --fault wall-one-far"));
    EXPECT_EQ(printed.code, 1);
    EXPECT_THAT(printed.out,
                testing::AllOf(HasSubstr("Input of size 3"), HasSubstr("saved     /")));
  }
  os::write_file(at("a.c"), solution("right.c", {{"[10001]", "[10000]"}}));
  const std::string check = "check a.c --runs 60 --no-remembered --json";
  EXPECT_EQ(
      query(run_after("stdbuf -oL true; export LD_PRELOAD=libm.so.6", check).out, "j['verdict']"),
      "undefined-behavior");
#ifndef SNAKECHECK_SANITIZED
  EXPECT_EQ(query(run_after("ulimit -v 4000000", check).out,
                  "j['verdict'], j['sanitized_runs'], 'skipped' in j['notes'][0]"),
            "pass 0 True");
#endif
}

TEST_F(CommandLine, TheMachineAndTheEnvironmentAreNeverAVerdict) {
  for (const char* name : {"right.js", "right.java", "right.py"})
    os::write_file(at(name), solution(name));
  const std::string hostile =
      "export FORCE_COLOR=1 JAVA_TOOL_OPTIONS=-XX:+UseG1GC NODE_OPTIONS=--bad PYTHONINSPECT=1 "
      "RC_PARAMS=max_success=abc";
  EXPECT_EQ(run_after(hostile, "check right.js right.java right.py --runs 5").code, 0);
  EXPECT_EQ(run_after(hostile, "props --cases 100").code, 0);
  os::write_file(
      at("deep.c"),
      solution("right.c", {{"  int n,", "volatile char a[20000000]; a[0] = 0; int n,"}}));
  EXPECT_EQ(run("check deep.c --runs 5").code, 0);
  const Printed cramped = run_after("ulimit -s 8192", "check deep.c --runs 5");
  EXPECT_EQ(cramped.code, 2);
  EXPECT_THAT(cramped.err, HasSubstr("limits the stack to 8 MiB"));
  EXPECT_EQ(run_after("true", "show - <<<'100 0 1 99 D' | head -1").err, "");
}

TEST_F(CommandLine, WithoutPtraceANamedInputFileIsNoVerdict) {
  // A process that is traced already cannot ask to be.
  if (!os::find_program("strace")) GTEST_SKIP() << "this needs the package strace";
  os::write_file(at("file.py"),
                 "import sys\nsys.stdin = open('input.txt')\n" + solution("right.py"));
  os::write_file(at("crash.py"), "[][int(input())]");
  const auto check = [&](const char* file) {
    return finish(command({"-f", "-e", "none", "-o", "/dev/null", SNAKECHECK_PROGRAM, "check", file,
                           "--shrink-for", "1ms"},
                          "strace"));
  };
  const Printed refused = check("file.py");
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.err, HasSubstr("does not allow ptrace"));
  EXPECT_THAT(check("crash.py").out, testing::StartsWith("crash"));
}

TEST_F(CommandLine, AKillLeavesNothingBehind) {
  const std::string mark = std::to_string(getpid() + 9'000'000);
  os::write_file(at("a.py"),
                 "import subprocess\nsubprocess.run('sleep " + mark + "; true', shell=True)");
  const os::Console console;
  os::Child child(command({"check", "a.py", "--time-limit", "100"}), console.streams());
  ASSERT_TRUE(os::eventually([&] { return os::is_running(mark); }));
  child.signal(SIGKILL);
  EXPECT_TRUE(os::eventually(
      [&] { return !os::is_running(mark) && std::filesystem::is_empty(at("tmp")); }));
}

TEST_F(CommandLine, UsersTextStaysText) {
  const std::string check = R"(check --cmd "printf '\033[2J\377<b>'")";
  EXPECT_THAT(run(check).out, HasSubstr("\\x1B[2J\\xFF<b>"));
  EXPECT_EQ(query(run(check + " --json").out, "j['verdict'], ascii(j['counterexample']['actual'])"),
            "bad-output '\\x1b[2J\\ufffd<b>'");
  EXPECT_EQ(printable("뱀\t\xC2\x9B\xED\xA0\x80"), "뱀\t\\xC2\\x9B\\xED\\xA0\\x80");
}

TEST_F(CommandLine, AMissingToolchainIsNamedWithItsPackage) {
  os::write_file(at("Main.java"), solution("right.java"));
  os::Command bare = command({"check", "Main.java"});
  bare.environment.push_back("PATH=" + at("tmp").string());
  EXPECT_THAT(finish(bare).err, HasSubstr("needs javac: install the package default-jdk-headless"));
}

TEST_F(CommandLine, AnInterruptLeavesNothingBehind) {
  const std::string mark = std::to_string(getpid() + 8'000'000);
  os::write_file(at("a.py"),
                 "import subprocess\nsubprocess.run(['setsid', 'sleep', '" + mark + "'])");
  const os::Console console;
  os::Child child(command({"check", "a.py", "--time-limit", "100"}), console.streams());
  ASSERT_TRUE(os::eventually([&] { return os::is_running(mark); }));
  child.signal(SIGINT);
  ASSERT_TRUE(child.has_exited(60'000));
  EXPECT_FALSE(os::is_running(mark));
  EXPECT_EQ(child.finish().describe(), "exit code 130");
  EXPECT_TRUE(std::filesystem::is_empty(at("tmp")));
}

TEST_F(CommandLine, GradeFindsEachKindOfHoleAndItsCasesCloseThem) {
  ASSERT_EQ(run("gen --suite --out suite").code, 0);
  EXPECT_EQ(query(run("grade suite --json").out, "j['sound'], j['unreached'], j['answers']"),
            "True [] 60");

  os::write_file(at("weak/deep/1.in"), lines(kFirstSample));
  os::write_file(at("weak/deep/1.ans"), "8\n");
  os::write_file(at("weak/2.in"), lines("1/0/1/1 D"));
  const Printed weak = run("grade weak --json --out plugs");
  EXPECT_EQ(weak.code, 1);
  EXPECT_EQ(
      query(weak.out, "j['wrong_answers'][0], j['invalid'][0][:12], 'N = 100' in j['unreached']"),
      "weak/deep/1.ans: found '8', but the answer is 9 weak/2.in:1: True");
  os::write_file(at("plugs/sample.in"), lines(kFirstSample));
  EXPECT_EQ(run("grade plugs").code, 0);
}

TEST_F(CommandLine, ReplacesOnlyWhatItWrote) {
  os::write_file(at("1.in"), lines(kFirstSample));
  os::write_file(at("weak/1.in"), lines(kFirstSample));
  const std::string check = "check --fault wall-one-far --seed 1 ";
  for (const auto& [words, file] : std::initializer_list<std::pair<std::string, std::string>>{
           {"show 1.in --html a", "a"},
           {"props --filter text_survives --cases 5 --junit b", "b"},
           {check + "--markdown c", "c"},
           {check + "--html d", "d"},
           {"gen --suite --out e", "e/60-longest-game-length-101.in"},
           {"gen --seed 1 --out f", "f/swarm-1-00001.out"},
           {"grade weak --out g", "g/start-unmarked.in"}}) {
    os::write_file(at(file), "");
    const int code = run(words).code;
    EXPECT_LT(code, 2) << words;
    EXPECT_EQ(run(words).code, code) << words;
    for (const std::string& mine : {os::read_file(at(file)) + "edited\n", lines("2/0/1/7 D")}) {
      os::write_file(at(file), mine);
      const Printed refused = run(words);
      EXPECT_EQ(refused.code, 2) << words;
      EXPECT_THAT(refused.err, HasSubstr(file + " is there already"));
      EXPECT_EQ(os::read_file(at(file)), mine);
    }
  }
}

TEST_F(CommandLine, ReplacesTheReportsOfEarlierReleases) {
  const std::string words = "check --fault wall-one-far --junit a --markdown b --html c";
  ASSERT_EQ(run(words).code, 1);
  // Those had no seal, and were otherwise the same.
  ASSERT_EQ(finish(command({"-i", "/snakecheck_seal/d", "a", "b", "c"}, "sed")).code, 0);
  EXPECT_EQ(run(words).code, 1);
  EXPECT_THAT(os::read_file(at("c")), HasSubstr("snakecheck_seal"));
}

TEST_F(CommandLine, ShowDrawsEachSecondAndThePagePlays) {
  const std::string shown = run("show -", lines("2/1/1 2/1/1 D")).out;
  EXPECT_THAT(shown,
              HasSubstr("Second 2, length 2\n        1  2\n     #  #  #  #\n  1  #  .  t  #\n"
                        "  2  #  .  v  #\n     #  # [#] #\n"));
  ASSERT_EQ(run("gen --suite --out suite").code, 0);
  std::filesystem::rename(at("suite/60-longest-game-length-101.in"), at("<i>.in"));
  ASSERT_EQ(run("show '<i>.in' --html game.html").code, 0);
  if (!has_browser()) GTEST_SKIP() << "the page needs a chromium that is no snap";
  const std::string dom = browse("game.html", R"(
      const part = (name) => document.querySelector(name), seen = [];
      const note = () => seen.push(part('.status').textContent.split(' of')[0]);
      const press = (key) => { document.dispatchEvent(new KeyboardEvent('keydown', {key})); note(); };
      ['ArrowRight', 'End', 'ArrowLeft'].forEach(press);
      part('.slider').value = 5000; part('.slider').dispatchEvent(new Event('input')); note();
      part('.play').click(); seen.push(part('.play').textContent, part('i'));
      document.body.append(seen.join());)");
  EXPECT_THAT(dom, HasSubstr("Second 1,Second 10000,Second 9999,Second 5000,Pause,<"));
}

}  // namespace
}  // namespace snakecheck
