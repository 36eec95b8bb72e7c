// Files that a toolchain takes badly as they are, and toolchains that lack what we need.
#include "cli/testing.h"
#include "runner/testing.h"

namespace snakecheck {
namespace {

using testing::AllOf;

class Toolchain : public CommandLine {
 protected:
  Printed check(const std::string& name, const std::string& text,
                const std::string& flags = "") const {
    os::write_file(at(name), text);
    return run("check " + name + " --runs 5 --no-sanitize " + flags);
  }

  // A program of the user's own that stands in for a tool.
  std::string script(const std::string& name, const std::string& body) const {
    os::write_file(at(name), "#!/bin/sh\n" + body + "\n");
    std::filesystem::permissions(at(name), std::filesystem::perms::owner_all);
    return at(name);
  }
};

TEST_F(Toolchain, AnExtensionInCapitalsGetsAVerdict) {
  const Printed printed = check("SOL.C", solution("right.c"));
  EXPECT_EQ(printed.code, 0) << printed.err;
}

TEST_F(Toolchain, CppInACFileGetsAHintAndNoWarningOfOurs) {
  const Printed printed = check("a.c", solution("right.cpp"));
  EXPECT_EQ(printed.code, 2);
  EXPECT_THAT(printed.err, AllOf(HasSubstr(".cpp"), Not(HasSubstr("-fpermissive"))));
}

TEST_F(Toolchain, ALaterStandardIsTriedAndNamed) {
  const Printed printed =
      check("a.cpp", "#include <string>\nbool has_b = std::string(\"abc\").contains('b');\n" +
                         solution("right.cpp"));
  EXPECT_EQ(printed.code, 0) << printed.err;
  EXPECT_THAT(printed.out, HasSubstr("C++23"));
}

TEST_F(Toolchain, TypeScriptImportsItsSiblingAndIgnoresAConfigurationAbove) {
  if (!os::find_program("tsc")) GTEST_SKIP() << "this needs the package node-typescript";
  os::write_file(at("tsconfig.json"), R"({"compilerOptions": {"noEmit": true}})");
  os::write_file(at("kim/game.ts"), "export const side: number = 1;\n" + solution("right.ts"));
  const Printed printed = check("kim/main.ts", "import {side} from './game';\nif (!side) throw 0;");
  EXPECT_EQ(printed.code, 0) << printed.err;
}

TEST_F(Toolchain, GoRunsWhateverItsPackageIsCalled) {
  if (!os::find_program("go")) GTEST_SKIP() << "this needs the package golang-go";
  const Printed printed = check("a.go", solution("right.go", {{"package main", "package snake"}}));
  EXPECT_EQ(printed.code, 0) << printed.err;
  EXPECT_THAT(printed.out, HasSubstr("package"));
}

TEST_F(Toolchain, ASlowCompilerGetsALineOfProgress) {
  const std::string slow =
      script("slow-gcc", "grep -qs scanf snakecheck_solution.c && sleep 7\nexec gcc \"$@\"");
  const Printed printed = check("a.c", solution("right.c"), "--using " + slow);
  EXPECT_EQ(printed.code, 0);
  EXPECT_THAT(printed.err, HasSubstr("building, seconds: 5"));
}

TEST_F(Toolchain, TheApplyLineMendsAFileBehindALink) {
  os::write_file(at("real/a.c"), solution("right.c", {{"row > n", "row >= n"}}));
  std::filesystem::create_symlink("real/a.c", at("link.c"));
  const std::string report = run("check link.c --fix-for 10m --no-sanitize --seed 1 --out .").out;
  const std::size_t start = report.find("patch -");
  ASSERT_NE(start, std::string::npos) << report;
  const std::string apply = report.substr(start, report.find('\n', start) - start);
  EXPECT_EQ(finish(command({"-c", apply}, "bash")).code, 0) << apply;
  EXPECT_EQ(os::read_file(at("real/a.c")), solution("right.c"));
  EXPECT_TRUE(std::filesystem::is_symlink(at("link.c")));
}

}  // namespace
}  // namespace snakecheck
