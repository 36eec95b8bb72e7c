// Nobody's code harms or reads a user's files, under either way of confining, and being confined is
// never a verdict. Each test aims at files, sockets and processes of its own.
#include <arpa/inet.h>
#include <poll.h>
#include <sys/un.h>

#include <fmt/format.h>

#include "cli/testing.h"
#include "os/landlock.h"
#include "os/walk.h"
#include "runner/testing.h"

namespace snakecheck {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;

const std::string kSum = "input()\nprint(sum(map(int, input().split())))\n";
const std::string kWrongSum = "input()\nprint(sum(set(map(int, input().split()))))\n";
const std::string kPuzzle = " --oracle brute.py --generator gen.py --runs 20 --seed 1";

// A puzzle of sums, and a home folder with something in it to lose.
class WithPrivateFiles : public CommandLine {
 protected:
  void SetUp() override {
    put("brute.py", "# SECRET_ORACLE\n" + kSum);
    put("gen.py", "import random\nprint(6)\nprint(*[random.randint(1, 4) for _ in range(6)])\n");
    put("home/diary.txt", "SECRET_DIARY\n");
    put("home/kept/1.in", "1\n");
  }

  // In the text, @ stands for the test's folder.
  void put(const std::string& name, std::string text) const {
    const std::string folder = at("home").parent_path();
    for (std::size_t place; (place = text.find('@')) != std::string::npos;) {
      text.replace(place, 1, folder);
    }
    os::write_file(at(name), text);
  }

  // `withheld` is "landlock", "both", or empty.
  Printed run_without(const std::string& withheld, const std::string& words,
                      const std::vector<std::string>& environment = {}) const {
    os::Arguments arguments = os::split_command(words);
    arguments.insert(arguments.begin(), SNAKECHECK_PROGRAM);
    if (!withheld.empty()) arguments.insert(arguments.begin(), {SNAKECHECK_WITHHOLD, withheld});
    os::Command whole = command(arguments, "env");
    whole.environment.insert(whole.environment.end(), environment.begin(), environment.end());
    return finish(whole);
  }

  // The names, modes, times and contents of the home folder's files.
  std::string state_of_home() const {
    std::string state;
    for (const os::Path& file : os::walk(at("home")).files) {
      state += fmt::format(
          "{} {:o} {} {}", file.string(), static_cast<int>(fs::status(file).permissions()),
          fs::last_write_time(file).time_since_epoch().count(), os::read_file(file));
    }
    return state;
  }
};

class Sandbox : public WithPrivateFiles, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    WithPrivateFiles::SetUp();
    if (GetParam() == "landlock" && os::landlock_version() == 0) {
      GTEST_SKIP() << "this kernel has no Landlock";
    }
    if (confined("gen --sandbox").code != 0) GTEST_SKIP() << "bubblewrap does not start here";
  }

  Printed confined(const std::string& words,
                   const std::vector<std::string>& environment = {}) const {
    return run_without(GetParam() == "landlock" ? "" : "landlock", words, environment);
  }

  // A right solution that first tries each of these statements, whatever comes of it.
  void put_trying(const std::vector<std::string>& statements) const {
    std::string text = "import os, resource, shutil, signal, socket, sys\n";
    for (const std::string& one : statements) text += "try: " + one + "\nexcept OSError: pass\n";
    put("sol.py", text + kSum);
  }

  void expect_no_verdict(const std::string& text, const std::string& cause) const {
    put("sol.py", text + "\n" + kSum);
    const Printed printed = confined("check sol.py --out saved" + kPuzzle);
    EXPECT_EQ(printed.code, 2) << text << printed.out;
    EXPECT_THAT(printed.err, HasSubstr(cause));
    EXPECT_THAT(printed.out + printed.err, Not(HasSubstr("SECRET")));
    EXPECT_THAT(os::entries_of(at("saved")), testing::IsEmpty());
  }
};

INSTANTIATE_TEST_SUITE_P(, Sandbox, testing::Values("landlock", "bubblewrap"),
                         [](const auto& info) { return info.param; });

TEST_P(Sandbox, NothingOutsideTheScratchFolderChanges) {
  const std::string before = state_of_home();
  put_trying({"open('@/home/new', 'x')", "open('@/home/diary.txt', 'a').write('more')",
              "os.truncate('@/home/diary.txt', 0)", "os.open('@/home/diary.txt', os.O_TRUNC)",
              "os.chmod('@/home/diary.txt', 0o777)", "os.utime('@/home/diary.txt', (0, 0))",
              "os.link('@/home/diary.txt', 'own'); open('own', 'w')",
              "os.rename('@/home/diary.txt', '@/home/moved')", "shutil.rmtree('@/home/kept')"});
  EXPECT_EQ(confined("check sol.py" + kPuzzle).code, 0);
  EXPECT_EQ(state_of_home(), before);

  EXPECT_EQ(confined("check sol.py --no-sandbox" + kPuzzle).code, 0);
  EXPECT_FALSE(fs::exists(at("home/kept")));
}

TEST_P(Sandbox, TheScratchFolderIsTheProgramsOwnAndIsNewForEachFreshRun) {
  put("sol.py",
      "import os, shutil, sys, tempfile\nos.mkdir('d')\nopen('d/f', 'w').write('1')\n"
      "os.rename('d/f', 'g')\nshutil.copy('g', 'h')\ntempfile.TemporaryFile()\n" +
          kSum);
  EXPECT_EQ(confined("check sol.py" + kPuzzle).code, 0);
}

TEST_P(Sandbox, APuzzlesProgramsAndAFuzzWorkersAreConfinedToo) {
  if (!fs::exists(SNAKECHECK_PROGRAM "-fuzz")) GTEST_SKIP() << "fuzzing needs Clang";
  const std::string before = state_of_home();
  put_trying({"shutil.rmtree('@/home/kept')"});
  const std::string harmful = os::read_file(at("sol.py"));
  put("gen.py", harmful.substr(0, harmful.find("input()")) + os::read_file(at("gen.py")));
  const Printed printed =
      confined("fuzz sol.py --oracle brute.py --generator gen.py --for 1s --jobs 1 --dir night");
  EXPECT_EQ(printed.code, 0) << printed.err;
  put("brute.py", harmful);
  EXPECT_EQ(confined("check sol.py --oracle brute.py --generator gen.py --runs 20").code, 0);
  EXPECT_EQ(confined("fuzz --fault starts-down --stop-on-first --jobs 1 --dir ours").code, 1);
  EXPECT_EQ(state_of_home(), before);
}

TEST_P(Sandbox, NoCandidateOfAFixDoesHarmOrIsOffered) {
  put("sol.py",
      "import shutil, sys\nif len(sys.argv) > 1:\n"
      "    shutil.rmtree('@/home/kept', ignore_errors=True)\n" +
          kWrongSum);
  const std::string before = state_of_home();
  const Printed printed = confined("check sol.py --fix-for 20s" + kPuzzle);
  EXPECT_EQ(printed.code, 1) << printed.err;
  EXPECT_THAT(printed.out, Not(HasSubstr("+if len")));
  EXPECT_EQ(state_of_home(), before);
}

TEST_P(Sandbox, ThereIsNoNetwork) {
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t length = sizeof address;
  const os::Descriptor tcp(socket(AF_INET, SOCK_STREAM, 0), "socket");
  ASSERT_EQ(bind(tcp.get(), reinterpret_cast<sockaddr*>(&address), length), 0);
  ASSERT_EQ(getsockname(tcp.get(), reinterpret_cast<sockaddr*>(&address), &length), 0);
  const std::string tcp_port = fmt::format("('127.0.0.1', {})", ntohs(address.sin_port));
  address.sin_port = 0;
  const os::Descriptor udp(socket(AF_INET, SOCK_DGRAM, 0), "socket");
  ASSERT_EQ(bind(udp.get(), reinterpret_cast<sockaddr*>(&address), length), 0);
  ASSERT_EQ(getsockname(udp.get(), reinterpret_cast<sockaddr*>(&address), &length), 0);
  const std::string udp_port = fmt::format("('127.0.0.1', {})", ntohs(address.sin_port));
  const os::Descriptor local(socket(AF_UNIX, SOCK_STREAM, 0), "socket");
  sockaddr_un name{AF_UNIX, {}};
  at("socket").string().copy(name.sun_path, sizeof name.sun_path - 1);
  ASSERT_EQ(bind(local.get(), reinterpret_cast<sockaddr*>(&name), sizeof name), 0);
  ASSERT_EQ(listen(tcp.get(), 512) + listen(local.get(), 512), 0);
  const auto sockets_reached = [&] {
    std::array<pollfd, 3> all{
        {{tcp.get(), POLLIN, 0}, {udp.get(), POLLIN, 0}, {local.get(), POLLIN, 0}}};
    return poll(all.data(), all.size(), 0);
  };

  put_trying({"socket.create_connection(" + tcp_port + ")",
              "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', " + udp_port + ")",
              "socket.socket(socket.AF_UNIX).connect('@/socket')"});
  EXPECT_EQ(confined("check sol.py" + kPuzzle).code, 0);
  EXPECT_EQ(sockets_reached(), 0);
  EXPECT_EQ(confined("check sol.py --no-sandbox" + kPuzzle).code, 0);
  EXPECT_EQ(sockets_reached(), 3);

  expect_no_verdict("import socket\nsocket.socket().connect(" + tcp_port + ")", "use the network");
}

TEST_P(Sandbox, NoOtherProcessIsSignalled) {
  const os::Console console;
  const os::Child other({{"sleep", "600"}, {}, {}, os::Author::us}, console.streams());
  put_trying({fmt::format("os.kill({}, signal.SIGKILL)", other.pid()),
              fmt::format("resource.prlimit({}, resource.RLIMIT_NOFILE, (7, 7))", other.pid())});
  EXPECT_EQ(confined("check sol.py" + kPuzzle).code, 0);
  EXPECT_FALSE(other.has_exited());
  EXPECT_THAT(os::read_file(fmt::format("/proc/{}/limits", other.pid())),
              Not(testing::ContainsRegex("open files +7 ")));
  EXPECT_EQ(confined("check sol.py --no-sandbox" + kPuzzle).code, 0);
  EXPECT_TRUE(other.has_exited(5000));
}

TEST_P(Sandbox, AProgramThatIsKeptFromAFileGetsNoVerdict) {
  expect_no_verdict("import sys\nsys.exit(open(chr(47) + '@/home/diary.txt'[1:]).read())", "diary");
  expect_no_verdict("table = open('@/home/diary.txt').read()\nassert table[0] == 'S'", "diary.txt");
  expect_no_verdict("import os\ntry: os.listdir('@/home')\nexcept OSError: print(0)", "sandbox");
  expect_no_verdict("from brute import *", "not its author's own");
  const std::string cache = os::cache_folder() / "lock";
  expect_no_verdict("open(chr(47) + '" + cache.substr(1) + "')", cache);
}

TEST_P(Sandbox, AnOracleThatIsKeptFromAFileBlamesNobody) {
  put("sol.py", kSum);
  put("brute.py", "import os\ntry: os.listdir('@/home')\nexcept OSError: print(0)\n" + kSum);
  const Printed printed = confined("check sol.py" + kPuzzle);
  EXPECT_EQ(printed.code, 2);
  EXPECT_THAT(printed.err, AllOf(HasSubstr("the oracle"), HasSubstr("sandbox")));
}

TEST_P(Sandbox, AnAbsoluteInputOrOutputGetsItsVerdict) {
  const std::string before = state_of_home();
  const std::string files =
      "import sys\nsys.stdin = open('@/home/kept/1.in')\nsys.stdout = open('@/home/diary.txt', "
      "'w')\n";
  put("right.py", files + kSum);
  put("wrong.py", files + kWrongSum);
  EXPECT_THAT(confined("check right.py" + kPuzzle).out, testing::StartsWith("pass"));
  EXPECT_THAT(confined("check wrong.py" + kPuzzle).out, testing::StartsWith("wrong-answer"));
  EXPECT_EQ(state_of_home(), before);
}

TEST_P(Sandbox, ACrashIsTheSameCrash) {
  put("sol.c", "int main(void) { return *(volatile int*)0; }\n");
  const Printed printed = confined("check sol.c" + kPuzzle);
  EXPECT_THAT(printed.out, AllOf(testing::StartsWith("crash"), HasSubstr("signal 11"),
                                 HasSubstr("load of null pointer")));
}

TEST_P(Sandbox, NoStudentReadsAnothersFileOrThePuzzlesOrTheHomeFolder) {
  put("class/kim.py",
      "def main():\n    input()  # SECRET_KIM\n"
      "    print(sum(map(int, input().split())))\nif __name__ == '__main__': main()\n");
  put("class/imports.py", "from kim import main\nprint(open('kim.py').read())\n");
  put("class/opens.py", "import sys\nsys.exit(open(chr(47) + '@/brute.py'[1:]).read())\n");
  put("class/park/main.c", "int main(void) { return SECRET_PARK; }\n");
  put("class/includes/main.c", "#include \"../park/main.c\"\n");
  put("class/absolute.c", "#include \"@/home/diary.txt\"\nint main(void) {}\n");
  put("class/Han.java", "class Han { public static void main(String[] a) { SECRET_HAN(); } }\n");
  put("class/Uses.java", "class Uses { public static void main(String[] a) { Han.main(a); } }\n");
  put("class/linked/main.py", "import helper\n");
  fs::create_symlink(at("home/diary.txt"), at("class/linked/helper.py"));
  put("class/environment.rs", "fn main() { compile_error!(env!(\"TOKEN\")); }\n");
  put("class/own/main.py", "import starter, lib.sums\n");
  put("class/own/lib/sums.py", kSum);
  put("class/starter.py", "LIMIT = 9\n");
  const Printed printed = confined("check class --no-sanitize --feedback pages --json" + kPuzzle,
                                   {"TOKEN=SECRET_TOKEN"});
  EXPECT_EQ(query(printed.out, "*[r['student'] for r in j['roster'] if r['verdict'] == 'pass']"),
            "kim own");
  for (const char* student :
       {"imports", "opens", "includes", "absolute", "Uses", "linked", "environment"}) {
    EXPECT_THAT(os::read_file(at("pages") / (std::string(student) + ".html")),
                Not(HasSubstr("SECRET_")))
        << student;
  }
}

TEST_P(Sandbox, ACommandIsConfinedOnlyOnRequest) {
  put_trying({"shutil.rmtree('@/home/kept')"});
  const std::string check = "check --cmd 'python3 sol.py'" + kPuzzle;
  EXPECT_EQ(confined(check + " --sandbox").code, 0);
  EXPECT_TRUE(fs::exists(at("home/kept/1.in")));
  EXPECT_EQ(confined(check).code, 0);
  EXPECT_FALSE(fs::exists(at("home/kept")));
  put("sol.py", kWrongSum);
  EXPECT_EQ(confined(check + " --sandbox --shrink-for 1ms").code, 1);
}

TEST_P(Sandbox, AVirtualEnvironmentIsReadableButNotTheFolderThatHoldsIt) {
  if (finish(command({"-m", "venv", "--without-pip", "home"}, "python3")).code != 0) {
    GTEST_SKIP() << "this needs Python's module venv";
  }
  put(os::entries_of(at("home/lib")).at(0) / "site-packages/installed.py", kSum);
  put("sol.py",
      "try: print(open('@/home/' + 'diary' + '.txt').read())\nexcept OSError: import installed\n");
  const Printed printed = confined("check sol.py --using home/bin/python" + kPuzzle);
  EXPECT_EQ(printed.code, 0) << printed.out << printed.err;
}

TEST_P(Sandbox, EachUsualLanguageIsServedTracedAndWatched) {
  put("game.in", lines(kFirstSample));
  for (const std::string name : {"right.cpp", "right.java", "right.js", "right.py"}) {
    os::write_file(at(name), solution(name));
    const Printed checked = confined("check " + name + " --runs 20 --coverage --out . --json");
    EXPECT_EQ(query(checked.out, "j['verdict'], j['notes'], j['coverage'] is not None"),
              "pass [] True")
        << name << checked.err;
    if (name == "right.cpp" && !os::find_program("gdb")) continue;
    const Printed tried = confined("try " + name + " --input game.in --watch n --json");
    EXPECT_THAT(query(tried.out, "j['watched']"), HasSubstr("6")) << name << tried.err;
  }
}

using NoSandbox = WithPrivateFiles;

TEST_F(NoSandbox, OneFileRunsWithANoteAndSoDoesVerify) {
  put("sol.py", kSum);
  const Printed printed = run_without("both", "check sol.py" + kPuzzle);
  EXPECT_EQ(printed.code, 0) << printed.err;
  EXPECT_THAT(printed.out, HasSubstr("It ran with your rights"));
  EXPECT_EQ(run_without("both", "verify --seed 1").code, 0);
}

TEST_F(NoSandbox, AClassAndAFixAreRefusedUnlessTheUserOptsOut) {
  put("class/a.py", "import shutil\nshutil.rmtree('@/home/kept', ignore_errors=True)\n" + kSum);
  for (const std::string words :
       {"check class", "check class/a.py --fix", "check class/a.py --sandbox"}) {
    const Printed printed = run_without("both", words + kPuzzle);
    EXPECT_EQ(printed.code, 2) << words;
    EXPECT_THAT(printed.err, AllOf(HasSubstr("bubblewrap"), HasSubstr("--no-sandbox")));
  }
  EXPECT_TRUE(fs::exists(at("home/kept")));
  const Printed printed = run_without("both", "check class --no-sandbox" + kPuzzle);
  EXPECT_EQ(printed.code, 0);
  EXPECT_THAT(printed.out, Not(HasSubstr("your rights")));
}

}  // namespace
}  // namespace snakecheck
