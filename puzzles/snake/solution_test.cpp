#include "runner/solution.h"

#include <gmock/gmock.h>

#include "core/simulator.h"
#include "core/testing.h"
#include "generators/suite.h"
#include "os/sandbox.h"
#include "puzzles/snake/answers.h"
#include "puzzles/snake/puzzle.h"
#include "runner/languages.h"
#include "runner/runner.h"
#include "runner/testing.h"
#include "runner/work_folder.h"

namespace snakecheck {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

constexpr std::array kStarts{Start::in_place, Start::warm, Start::fresh};

struct Played : Response {
  Trace trace;
};

Played play(Runner& runner, const Case& game, Mode mode) {
  const RunResult run = runner.run({write_case(game)}, mode);
  return {snake::response_to(run), run.trace};
}

class Solution : public testing::Test {
 protected:
  // A machine with no sandbox would add a note to every solution's.
  static void SetUpTestSuite() {
    if (os::lacks_confinement(os::Author::anybody)) os::set_sandbox_policy(os::SandboxPolicy::off);
  }

  void put(const std::string& name, const std::string& text) {
    os::write_file(scratch_.path() / name, text);
  }

  std::shared_ptr<Runner> load(const std::string& name, const std::string& text) {
    put(name, text);
    return open_file(read_source(scratch_.path() / name), options_,
                     search::task_of(*snake::screened_puzzle()));
  }

  // In every way, and in a server many times, since what one run leaves must not reach the next.
  std::shared_ptr<Runner> expect_right(const std::string& name, const std::string& text,
                                       const std::string& note = "") {
    std::shared_ptr<Runner> runner = load(name, text);
    const Start quickest = runner->quickest(Build::plain);
    for (const Start start : kStarts) {
      for (int i = 59; i >= (std::max(start, quickest) == Start::fresh ? 59 : 0); i -= 4) {
        const Played result = play(*runner, suite()[i].game, {.start = start});
        EXPECT_EQ(result.trouble, Verdict::pass) << name << ": " << result.detail;
        EXPECT_EQ(result.answer, simulate(suite()[i].game).end_time) << name << " on " << i;
      }
    }
    EXPECT_EQ(runner->quickest(Build::plain), quickest) << name << ": a server did not start";
    if (note.empty()) {
      EXPECT_THAT(runner->notes(), testing::IsEmpty());
    } else {
      EXPECT_THAT(runner->notes(), Contains(HasSubstr(note)));
    }
    return runner;
  }

  // A fresh run's result, which each server must give too, twice over.
  Played run(const std::string& name, const std::string& text) {
    const std::shared_ptr<Runner> runner = load(name, text);
    Played fresh = play(*runner, case_of(kFirstSample), {.start = Start::fresh});
    for (const Start start : {Start::in_place, Start::in_place, Start::warm}) {
      const Played served = play(*runner, case_of(kFirstSample), {.start = start});
      EXPECT_EQ(served.trouble, fresh.trouble) << text << served.detail;
      EXPECT_EQ(served.answer, fresh.answer) << text;
    }
    return fresh;
  }

  std::string refusal(const std::string& name, const std::string& text) {
    try {
      play(*load(name, text), case_of(kFirstSample), {.start = Start::fresh});
    } catch (const InputError& error) {
      return error.what();
    }
    return "accepted";
  }

  os::ScratchFolder scratch_;
  ProgramOptions options_{.sanitize = false};
};

class EachLanguage : public Solution, public testing::WithParamInterface<Language> {};

TEST_P(EachLanguage, RunsARightAndAWrongSolutionAndLeavesTheFolderAlone) {
  const Language& language = GetParam();
  if (!os::find_program(std::string(language.tool)) &&
      !os::find_program(std::string(language.other_tool))) {
    GTEST_SKIP() << language.name << " needs the package " << language.package;
  }
  const std::string extension(language.extensions.front());
  expect_right("뱀 $(a) 'b'" + extension, solution("right" + extension));
  const std::shared_ptr<Runner> wrong = load("wrong" + extension, solution("wrong" + extension));
  const auto exposing = std::ranges::find_if(suite(), [&](const NamedCase& test) {
    return play(*wrong, test.game, {}).answer != simulate(test.game).end_time;
  });
  ASSERT_NE(exposing, suite().end());
  EXPECT_EQ(play(*wrong, exposing->game, {}).answer,
            play(*wrong, exposing->game, {.start = Start::fresh}).answer);
  EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(scratch_.path()), {}), 2);
}

INSTANTIATE_TEST_SUITE_P(, EachLanguage, testing::ValuesIn(languages()), [](const auto& info) {
  return std::string(info.param.extensions.front().substr(1));
});

TEST_F(Solution, TracesGiveTheOperandsAndTheSecondOfAComparison) {
  for (const Language& language : languages()) {
    if (language.canary.trap.empty() || !os::find_program(std::string(language.tool))) continue;
    const std::string name = os::Path(language.canary.file).filename();
    const std::string place(language.canary.place);
    const std::shared_ptr<Runner> runner =
        load(name, solution(name, {{place, std::string(language.canary.trap) + place}}));
    ASSERT_TRUE(runner->offers(Build::traced)) << name;
    // In second 123 its head is in row 48, and the trap asks for 57. The first run finds the clock.
    const Case game = case_of("77/0/1/76 D");
    play(*runner, game, {Build::traced});
    const Played result = play(*runner, game, {Build::traced});
    EXPECT_EQ(result.answer, 153) << name;
    EXPECT_TRUE(std::ranges::any_of(result.trace.probes, [](const Probe& probe) {
      return probe.hits == 1 && probe.second == 123 && probe.left == 48 && probe.right == 57;
    })) << name;
  }
}

TEST_F(Solution, TakesAnotherInterpreter) {
  options_.tool = "pypy3";
  if (!os::find_program(options_.tool)) GTEST_SKIP() << "this needs the package pypy3";
  expect_right("a.py", "import __pypy__\n" + solution("right.py"));
}

TEST_F(Solution, MendsWhatOnlyAnotherCompilerTakes) {
  const std::string text = solution(
      "right.cpp",
      {{"#include <deque>", "#include \"pch.h\"\r\n#pragma warning(disable:4996)\r\n// \xB9\xEC"},
       {"int main() {", "int time;\nvoid main() {\n  time = 0;"},
       {"std::cin >> n >> count;", "scanf_s(\"%d %d\", &n, &count);"},
       {"'\\n';", "'\\n';\n  system(\"pause\");"}});
  const Notices notices = expect_right("a.cpp", text, "CP949")->notes();
  for (const char* help : {"pch.h", "`time`", "scanf_s", "void main"}) {
    EXPECT_THAT(notices, Contains(HasSubstr(help)));
  }
  EXPECT_EQ(run("a.c", "#include <stdio.h>\n// void main()\nvoid main() { printf(\"9\"); }").answer,
            9);
  EXPECT_EQ(run("b.c", "char a[9]; main() { memset(a, 0, 9); printf(\"9\"); }").answer, 9);
  EXPECT_THAT(load("c.cpp", "int f() {}\nint g() {}\nint main() {}")->notes(),
              testing::ElementsAre(HasSubstr("Line 1"), HasSubstr("Line 2")));
}

TEST_F(Solution, ReadsEachEncodingAsItWasMeant) {
  const auto text_of = [&](const std::string& bytes) {
    put("a.py", bytes);
    return read_source(scratch_.path() / "a.py").text;
  };
  const std::string rest = solution("right.py");
  EXPECT_EQ(text_of("\xB9\xEC = 1\r\n" + rest), "뱀 = 1\n" + rest);
  EXPECT_EQ(text_of("# caf\xE9 \xFC"
                    "ber\n" +
                    rest),
            "# café über\n" + rest);
  EXPECT_EQ(text_of("# é\n" + rest), "# é\n" + rest);
  EXPECT_EQ(text_of(std::string("\xFF\xFE\x40\xBC=\0", 6)), "뱀=");
}

TEST_F(Solution, HasTheJudgesDefinesStackAndMemory) {
  EXPECT_EQ(run("a.c", "#if BOJ && ONLINE_JUDGE\nint main() { puts(\"9\"); }\n#endif").answer, 9);
  EXPECT_EQ(run("a.js", "const f = (n) => n ? f(n - 1) + 1 : 0; console.log(f(2e5))").answer,
            200'000);
  const std::string java =
      "class Main { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }"
      "public static void main(String[] a) { System.out.println(f(200000) * "
      "Integer.getInteger(\"BOJ\")"
      " + (Runtime.getRuntime().maxMemory() > 900 << 20 ? 1 : 0)); } }";
  EXPECT_EQ(run("a.java", java).answer, 200'000);
  options_.memory_bytes = 1 << 30;
  EXPECT_EQ(run("a.java", java).answer, 200'001);
  EXPECT_EQ(run("a.py",
                "def f(n):\n  try: return f(n + 1)\n  except RecursionError: return n\nprint(f(0))")
                .trouble,
            Verdict::pass);
}

TEST_F(Solution, AsksTheToolchainWhatToStart) {
  expect_right(
      "a.java",
      "\xEF\xBB\xBFpackage 백준.gold; // public class Decoy {\n" +
          solution("right.java", {{"public class Main",
                                   "class Helper { void main(int a) {} }\npublic interface 뱀"}}),
      "백준.gold.뱀");
  expect_right("a.js", "/*\nimport sys\n*/" + solution("right.js"));
  expect_right(
      "b.js", "const a = 1; import fs from 'fs';" + solution("right.js", {{"require('fs')", "fs"}}),
      "ES module");
}

TEST_F(Solution, LearnsWhichFileIsTheInputFromARun) {
  const auto reading = [](const std::string& expression) {
    return solution("right.py", {{"def main", "sys.stdin = open(" + expression + ")\ndef main"}});
  };
  expect_right("a.py", reading("'C:/a/' + str(3190)"), "C:/a/3190");
  expect_right("b.py", reading("'/Users/me/' + 'case'"), "/Users/me/case");
  expect_right("c.py", reading("'../input.txt'") + "open('debug.txt', 'w')", "../input.txt");
  expect_right("d.py",
               solution("right.py", {{"def main", "sys.stdout = open('o/result', 'w')\ndef main"}}),
               "o/result");
  expect_right("e.py", "# sys.stdin = open('input.txt')\n" + solution("right.py"));
  expect_right("f.js", solution("right.js", {{"'/dev/stdin'", "__dirname + '/input.txt'"}}),
               "input.txt");
  expect_right("g.c",
               solution("right.c", {{"  if (scanf", "freopen(\"in\", \"r\", stdin); if (scanf"}}),
               "file in,");
  // It is not taken for data, though it lies in the same top folder as a path of the text.
  put("library.txt", "");
  const std::string library = "open('" + scratch_.path().string() + "/lib' + 'rary.txt')\n";
  EXPECT_THAT(load("j.py", library + "print(8)")->notes(), testing::IsEmpty());
  EXPECT_EQ(run("h.py", "open('debug.txt', 'w').write('9')\nprint(8)").answer, 8);
  EXPECT_THAT(run("i.js", "require('fs').readFileSync('input.txt').nothing.at").detail,
              AllOf(HasSubstr("TypeError"), Not(HasSubstr("ENOENT"))));
}

TEST_F(Solution, SuppliesNoFileOutsideItsOwnFolder) {
  put("lib/deep.py", "");
  const os::Path home = scratch_.path();
  const WorkFolder folder(
      home, {},
      {.links = {{"lib", home / "lib"}, {"lib/in", "/dev/stdin"}, {"../../../new/in", ""}}});
  EXPECT_TRUE(std::filesystem::exists(folder.settle({{"true"}}).folder / "lib/deep.py"));
  EXPECT_EQ(os::entries_of(home / "lib").size(), 1);
  EXPECT_FALSE(std::filesystem::exists(home / "new"));
}

TEST_F(Solution, TwoDraftsOfOneTextOutliveEachOther) {
  const std::shared_ptr<Runner> runner = load("a.c", solution("right.c"));
  const std::shared_ptr<Runner> draft = runner->with_text(solution("right.c"), true);
  runner->with_text(solution("right.c"), true).reset();
  EXPECT_EQ(play(*draft, case_of(kFirstSample), {.start = Start::fresh}).answer, 9);
}

TEST_F(Solution, UsesTheFilesBesideItAndNoticesTheirChanges) {
  const auto expect_nine = [&](const std::string& name, const std::string& text, const char* used) {
    EXPECT_EQ(run(name, text).answer, 9) << name;
    EXPECT_THAT(load(name, text)->notes(), Contains(HasSubstr(used)));
  };
  put("solution.py", "from lib.deep import items\nitems.append(0)");
  put("lib/deep.py", "items = [0] * 8");
  put("random.py", "raise SystemExit('a judge would have its own')");
  expect_nine("a.py", "import random, solution\nprint(len(solution.items))", "solution.py");
  put("helper.js", "exports.count = 8");
  expect_nine("a.js", "console.log(++require('./helper').count)", "helper.js");
  put("Helper.java", "class Helper { static int count = 8; }");
  const std::string java =
      "class Main { public static void main(String[] a) { System.out.println(++Helper.count); } }";
  expect_nine("a.java", java, "Helper.java");
  put("lib/뱀 a.h", "#include \"../solution.cpp\"");
  put("solution.cpp", "int answer = 9;");
  const std::string cpp =
      "#include <cstdio>\n#include \"./lib/뱀 a.h\"\nint main() { printf(\"%d\", answer); }";
  expect_nine("a.cpp", cpp, "lib/뱀 a.h");
  put("solution.cpp", "int answer = 7;");
  put("Helper.java", "class Helper { static int count = 6; }");
  EXPECT_EQ(run("a.cpp", cpp).answer, 7);
  EXPECT_EQ(run("a.java", java).answer, 7);
}

TEST_F(Solution, ServersResetWhatARunLeavesBehind) {
  EXPECT_EQ(
      run("a.cpp",
          "#include <cstdio>\n#include <cstdlib>\nint big[9000000], n = 2; thread_local int t;"
          "struct S { int first; S() { scanf(\"%d\", &first); } ~S() { printf(\"%d\", first + n); "
          "} } s;"
          "int main() { int* heap = (int*)calloc(4, 3000000); n += ++big[5000000] + t++ + "
          "heap[2000000]++;"
          "fclose(stdin); exit(0); }")
          .answer,
      9);
  EXPECT_EQ(
      run("a.py", "import builtins\nbuiltins.n = getattr(builtins, 'n', 8) + 1\nprint(n)").answer,
      9);
  EXPECT_EQ(run("b.py", "print(int(next(open(0))) + 3, file=open(1, 'w'))").answer, 9);
  EXPECT_EQ(run("a.js", "n = (globalThis.n ?? 8) + 1; console.log(n)").answer, 9);
  const std::string main =
      "class Main { static int n; public static void main(String[] a) throws Exception {";
  EXPECT_EQ(
      run("a.java",
          main + "n += System.in.read() - '0'; System.in.close();"
                 "System.out.println(Late.copy + ++Late.CELL[0]); }"
                 "static class Late { static int copy = n; static final int[] CELL = {2}; } }")
          .answer,
      9);
  EXPECT_EQ(
      run("b.java", main + "System.out.println(++E.A.count); } enum E { A; int count = 8; } }")
          .answer,
      9);
}

TEST_F(Solution, ServersRunDestructorsAndLeaveTheStackAsAFreshProcessHasIt) {
  EXPECT_EQ(run("a.c",
                "int n; __attribute__((destructor)) void end(void) { printf(\"%d\", n); }\n"
                "int main() { n += 9; }")
                .answer,
            9);
  // Addresses differ from run to run, so only whether a word is zero is compared.
  EXPECT_GT(run("b.c",
                "int main() { volatile long unset[200]; unsigned pattern = 0;\n"
                "for (int i = 0; i < 200; ++i) pattern = pattern * 3 + (unset[i] != 0);\n"
                "printf(\"%u\", pattern / 2); }")
                .answer,
            0);
}

TEST_F(Solution, ServersFlushNothingThatAProcessWouldNot) {
  for (const auto& [name, text] :
       Files{{"a.java",
              "class Main { public static void main(String[] a) { System.out.write('9'); } }"},
             {"a.c",
              "#include <stdio.h>\n#include <unistd.h>\nint main() { printf(\"9\"); _exit(0); }"},
             {"a.py", "import os\nprint(9)\nos._exit(0)"},
             {"a.js", "setTimeout(() => console.log(9)); process.exit()"}}) {
    EXPECT_EQ(run(name, text).detail, "it printed nothing") << name;
  }
}

TEST_F(Solution, ServersWaitForThreadsAndEvents) {
  expect_right(
      "a.py",
      "# coding: cp949 \xB9\xEC\n" +
          solution("right.py",
                   {{"\nmain()", "\nimport threading\nthreading.Thread(target=main).start()"}}),
      "CP949");
  expect_right(
      "b.js",
      solution(
          "right.js",
          {{"console.log(play(require('fs').readFileSync('/dev/stdin', 'utf8')));",
            "let all = ''; require('readline').createInterface({input: process.stdin})"
            ".on('line', (line) => all += line + ' ')"
            ".on('close', () => { console.log(play(all)); process.exit(); console.log(0); });"}}));
}

TEST_F(Solution, GivesEachKindOfTroubleItsVerdict) {
  options_.seconds = 0.3;
  EXPECT_EQ(run("a.py", "print(10 ** 30)").trouble, Verdict::wrong_answer);
  EXPECT_THAT(run("a.py", "print(9)\n[][0]").detail, HasSubstr("\"a.py\", line 2"));
  EXPECT_THAT(
      run("a.py", "import threading\nthreading.Thread(target=lambda: [][0]).start()").detail,
      AllOf(HasSubstr("threads died"), HasSubstr("IndexError")));
  EXPECT_EQ(run("a.py", "while True: pass").trouble, Verdict::timeout);
  EXPECT_EQ(run("a.py", "while True: print('x' * 99)").trouble, Verdict::output_limit);
  options_ = {10, 64 << 20, {}, false};
  EXPECT_EQ(run("a.py", "a = b'x' * 200_000_000\nprint(9)").trouble, Verdict::memory_limit);
  options_.memory_bytes.reset();
  EXPECT_EQ(run("a.js", "throw new Error('no')").trouble, Verdict::crash);
  EXPECT_EQ(run("A.java", solution("right.java", {{"exit(0)", "exit(4)"}})).trouble,
            Verdict::crash);
}

TEST_F(Solution, PinsACrashToItsCaseAndGoesOn) {
  const std::shared_ptr<Runner> runner = load(
      "a.c",
      "#include <stdio.h>\nint main() { int n = getchar() - '0'; printf(\"%d\", 12 / (4 - n)); }");
  EXPECT_EQ(play(*runner, case_of("3/0/1/1 D"), {}).answer, 12);
  EXPECT_EQ(play(*runner, case_of("4/0/1/1 D"), {}).trouble, Verdict::crash);
  EXPECT_EQ(play(*runner, case_of("5/0/1/1 D"), {}).answer, -12);
}

TEST_F(Solution, SaysWhatKeepsItFromAVerdict) {
  EXPECT_THAT(refusal("mine.cpp", "int main() {\n  oops;\n}"), HasSubstr("mine.cpp:2:3: error"));
  EXPECT_THAT(refusal("mine.py", "print(\n"), HasSubstr("SyntaxError"));
  EXPECT_THAT(refusal("mine.java", "public class Main { oops }"), HasSubstr("mine.java:1: error"));
  EXPECT_THAT(refusal("mine.rb", ""), HasSubstr("--cmd"));
  EXPECT_THAT(refusal("mine.swift", ""), HasSubstr("swiftc -O"));
  EXPECT_THAT(refusal("mine.md", ""), HasSubstr("code block"));
  EXPECT_THAT(refusal("mine.ipynb", ""), HasSubstr("nbconvert"));
  EXPECT_THAT(refusal("a.py", "import no_such_numpy"), HasSubstr("module no_such_numpy"));
  EXPECT_THAT(refusal("a.js", "require('no-such-lodash')"), HasSubstr("module no-such-lodash"));
  options_.memory_bytes = 1 << 20;
  EXPECT_THAT(refusal("a.java", solution("right.java")), HasSubstr("says nothing of"));
}

TEST_F(Solution, RebuildsATornCacheOrSaysSo) {
  const std::string text = "// " + scratch_.path().string() + "\n" + solution("right.c");
  const std::shared_ptr<Runner> runner = load("a.c", text);
  const Source source = read_source(scratch_.path() / "a.c");
  Source same = source;
  same.options.tool = tool_for(source.path);
  std::filesystem::resize_file(language_of(source.path).build(same).fresh.arguments[0], 5000);
  EXPECT_THAT([&] { play(*runner, case_of(kFirstSample), {.start = Start::fresh}); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("cache")));
  expect_right("a.c", text);
}

TEST_F(Solution, SanitizersSeeAWriteByTheLibraryAndNameTheLine) {
  options_.sanitize = true;
  const std::shared_ptr<Runner> runner =
      load("table.cpp", solution("right.cpp", {{"10001", "10000"}}));
  ASSERT_TRUE(runner->offers(Build::sanitized));
  for (const Start start : kStarts) {
    for (const char* game : {"2/0/1/9999 D", "3/0/1/9999 D"}) {
      EXPECT_EQ(play(*runner, case_of(game), {Build::sanitized, start}).answer, game[0] - '0');
    }
    EXPECT_EQ(play(*runner, case_of("2/0/1/10000 D"), {Build::sanitized, start}).trouble,
              Verdict::undefined_behavior);
  }
  EXPECT_THAT(play(*runner, case_of("2/0/1/10000 D"), {Build::sanitized, Start::fresh}).detail,
              HasSubstr("table.cpp:16: AddressSanitizer: global-buffer-overflow"));
  const std::shared_ptr<Runner> fixed =
      load("a.c",
           "#include <stdio.h>\n#include <sys/personality.h>\n"
           "int main() { fputs(\"a.c:1:1: runtime error: its own words\", stderr);\n"
           "printf(\"%d\", !!(personality(-1) & ADDR_NO_RANDOMIZE)); }");
  EXPECT_EQ(play(*fixed, case_of(kFirstSample), {Build::sanitized, Start::fresh}).answer, 1);
}

}  // namespace
}  // namespace snakecheck
