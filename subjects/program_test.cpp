#include "subjects/program.h"

#include <arpa/inet.h>
#include <unistd.h>

#include <gmock/gmock.h>

#include "core/testing.h"
#include "generators/suite.h"
#include "os/descriptor.h"
#include "os/errors.h"
#include "subjects/testing.h"

namespace snakecheck {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Program : public testing::Test {
 protected:
  Contender load(const std::string& name, const std::string& text) {
    os::write_file(scratch_.path() / name, text);
    return program_contender(scratch_.path() / name, options_);
  }

  // Warm several times, since what one run leaves behind must not reach the next, and fresh.
  Contender expect_right(const std::string& name, const std::string& text,
                         const std::string& notice = "") {
    Contender contender = load(name, text);
    for (int i = 0; i < 12; ++i) {
      const Judgement judgement = (i == 0 ? contender.fresh : contender.quick)(suite()[i].game);
      EXPECT_FALSE(judgement.failed()) << name << ": " << judgement.actual << judgement.detail;
    }
    if (notice.empty()) {
      EXPECT_THAT(contender.notices, testing::IsEmpty());
    } else {
      EXPECT_THAT(contender.notices, Contains(HasSubstr(notice)));
    }
    return contender;
  }

  Judgement judge(const std::string& name, const std::string& text) {
    const Contender contender = load(name, text);
    Judgement warm = contender.quick(case_of(kFirstSample));
    EXPECT_EQ(warm.verdict, contender.fresh(case_of(kFirstSample)).verdict) << text;
    return warm;
  }

  std::string refusal(const std::string& name, const std::string& text) {
    try {
      load(name, text);
    } catch (const InputError& error) {
      return error.what();
    }
    return "accepted";
  }

  os::ScratchFolder scratch_;
  ProgramOptions options_{{}, {}, {}, false};
};

TEST_F(Program, RunsEachLanguageAndLeavesTheFolderAlone) {
  for (const char* name :
       {"right.c", "right.cpp", "right.py", "Main.java", "right.js", "right.rs"}) {
    expect_right(std::string("뱀 $(a) 'b' ") + name, solution(name));
  }
  EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(scratch_.path()), {}), 6);
}

TEST_F(Program, MendsWhatOnlyVisualStudioTakes) {
  const std::string text = solution(
      "right.cpp",
      {{"#include <deque>", "#include \"pch.h\"\r\n#pragma warning(disable:4996)\r\n// \xB9\xEC"},
       {"int main() {", "int time;\nvoid main() {\n  time = 0;"},
       {"std::cin >> n >> count;", "scanf_s(\"%d %d\", &n, &count);"},
       {"'\\n';", "'\\n';\n  system(\"pause\");"}});
  const Notices notices = expect_right("a.cpp", text, "CP949").notices;
  for (const char* help : {"pch.h", "`time`", "scanf_s", "void main"}) {
    EXPECT_THAT(notices, Contains(HasSubstr(help)));
  }
  const Judgement plain_c =
      judge("a.c", "#include <stdio.h>\n// void main()\nvoid main() { printf(\"9\"); }");
  EXPECT_FALSE(plain_c.failed()) << plain_c.detail;
}

TEST_F(Program, StartsJavaUnderAnyName) {
  expect_right(
      "a.java",
      "\xEF\xBB\xBFpackage 백준.gold; // public class Decoy {\n" +
          solution("Main.java", {{"public class Main", "class Helper {}\npublic interface 뱀"}}),
      "백준.gold.뱀");
}

TEST_F(Program, GivesANamedFileTheCaseOnlyWhereThatIsNeeded) {
  expect_right("a.py",
               solution("right.py", {{"def main", "sys.stdin = open('in/input.txt')\ndef main"}}),
               "in/input.txt");
  expect_right(
      "d.py",
      solution("right.py", {{"def main", "sys.stdout = open('output.txt', 'w')\ndef main"}}),
      "output.txt");
  expect_right("b.py", "# sys.stdin = open('input.txt')\n" + solution("right.py"));
  expect_right("c.js", solution("right.js", {{"'/dev/stdin'", "__dirname + '/input.txt'"}}),
               "input.txt");
}

TEST_F(Program, WarmServersWaitForThreadsAndEvents) {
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

TEST_F(Program, GivesEachKindOfTroubleItsVerdict) {
  options_.seconds = 0.3;
  EXPECT_EQ(judge("a.py", "print(8)").actual, "8");
  EXPECT_EQ(judge("a.py", "print(10 ** 30)").verdict, Verdict::wrong_answer);
  EXPECT_EQ(judge("a.py", "").verdict, Verdict::bad_output);
  EXPECT_THAT(judge("a.py", "print('n =', 6)\nprint(9)").detail,
              HasSubstr("last token is the right"));
  EXPECT_THAT(judge("a.py", "print(9)\n[][0]").detail, HasSubstr("\"a.py\", line 2"));
  EXPECT_THAT(
      judge("a.py", "import threading\nthreading.Thread(target=lambda: [][0]).start()").detail,
      testing::AllOf(HasSubstr("threads died"), HasSubstr("IndexError")));
  EXPECT_THAT(judge("a.py", "import helper").detail, HasSubstr("a judge takes one file"));
  EXPECT_EQ(judge("a.py", "while True: pass").verdict, Verdict::timeout);
  EXPECT_EQ(judge("a.py", "while True: print('x' * 99)").verdict, Verdict::output_limit);
  options_ = {10, 64 << 20, {}, false};
  EXPECT_EQ(judge("a.py", "a = b'x' * 200_000_000\nprint(9)").verdict, Verdict::memory_limit);
  options_.memory_bytes.reset();
  EXPECT_EQ(judge("a.js", "throw new Error('no')").verdict, Verdict::crash);
  EXPECT_EQ(judge("A.java", solution("Main.java", {{"exit(0)", "exit(4)"}})).verdict,
            Verdict::crash);
}

TEST_F(Program, ShowsTheCompilersWords) {
  EXPECT_THAT(refusal("mine.cpp", "int main() {\n  oops;\n}"), HasSubstr("mine.cpp:2:3: error"));
  EXPECT_THAT(refusal("mine.py", "print(\n"), HasSubstr("SyntaxError"));
  EXPECT_THAT(refusal("mine.java", "public class Main { oops }"), HasSubstr("mine.java:1: error"));
  EXPECT_THAT(refusal("mine.kt", ""), HasSubstr("--cmd"));
}

TEST_F(Program, SanitizersSeeAWriteByTheLibraryAndNameTheLine) {
  options_.sanitize = true;
  const Contender contender = load("table.cpp", solution("right.cpp", {{"10001", "10000"}}));
  EXPECT_FALSE(contender.sanitized->quick(case_of("2/0/1/9999 D")).failed());
  EXPECT_EQ(contender.sanitized->quick(case_of("2/0/1/10000 D")).verdict,
            Verdict::undefined_behavior);
  EXPECT_THAT(contender.sanitized->fresh(case_of("2/0/1/10000 D")).detail,
              HasSubstr("table.cpp:16: AddressSanitizer: global-buffer-overflow"));
}

TEST_F(Program, TheSandboxStopsWritesAndConnections) {
  const os::Descriptor listener(socket(AF_INET, SOCK_STREAM, 0), "socket");
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t length = sizeof address;
  ASSERT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), length), 0);
  ASSERT_EQ(listen(listener.get(), 8), 0);
  ASSERT_EQ(getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &length), 0);
  const std::string connects = "import socket\nsocket.create_connection(('127.0.0.1', " +
                               std::to_string(ntohs(address.sin_port)) + "))\nprint(9)";
  const std::string writes = "open('" + (scratch_.path() / "mark").string() + "', 'w')\nprint(9)";
  for (const bool sandbox : {true, false}) {
    options_.sandbox = sandbox;
    EXPECT_EQ(judge("a.py", connects).failed(), sandbox);
    EXPECT_EQ(judge("a.py", writes).failed(), sandbox);
    EXPECT_EQ(std::filesystem::exists(scratch_.path() / "mark"), !sandbox);
    EXPECT_FALSE(judge("a.py", "open('notes', 'w')\nprint(9)").failed());
  }
  options_.sandbox = true;
  for (const char* name : {"right.cpp", "Main.java", "right.js"})
    expect_right(name, solution(name));
}

}  // namespace
}  // namespace snakecheck
