#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <csignal>

#include <gtest/gtest.h>

#include "os/errors.h"
#include "os/execution.h"
#include "os/system_call_filter.h"
#include "os/system_calls.h"
#include "os/testing.h"
#include "os/usage.h"

namespace snakecheck::os {
namespace {

Execution shell(const std::string& script, const Limits& limits = {.seconds = 0.2}) {
  return execute({{"sh", "-c", script}}, "given\n", limits);
}

TEST(ShellWords, SplitAndJoinAreInverses) {
  const Arguments words{"a b", "", "it's", "$(x);|", "뱀\"\\", "-plain=1"};
  EXPECT_EQ(split_command(join_command(words)), words);
  EXPECT_EQ(split_command(R"( a\ b "c \" \d" $HOME* )"), (Arguments{"a b", "c \" \\d", "$HOME*"}));
  EXPECT_EQ(shell("printf '[%s]' " + join_command(words)).output,
            "[a b][][it's][$(x);|][뱀\"\\][-plain=1]");
  for (const char* bad : {"", "a 'b", "a | b", "a; b", "a <b"}) {
    EXPECT_THROW(split_command(bad), InputError) << bad;
  }
}

TEST(Files, AreWrittenWholeOrNotAtAll) {
  const ScratchFolder scratch;
  write_file(scratch.path() / "a/b", "first");
  write_file(scratch.path() / "a/b", "second", Durable::yes);
  EXPECT_THROW(write_file(scratch.path() / "a/b/c", "third"), InputError);
  EXPECT_THROW(write_file(scratch.path() / "a", "fourth"), InputError);
  EXPECT_THROW(read_file(scratch.path() / "a"), InputError);
  // A limit on the size of files breaks this write halfway.
  const Execution broken = execute_forked(
      [&] {
        std::signal(SIGXFSZ, SIG_IGN);
        set_soft_limit(0, RLIMIT_FSIZE, 5000);
        write_file(scratch.path() / "a/b", std::string(10'000, 'x'));
        return "written";
      },
      {});
  EXPECT_NE(broken.errors.find("File too large"), std::string::npos);
  EXPECT_EQ(read_file(scratch.path() / "a/b"), "second");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path() / "a"), {}), 1);
  EXPECT_EQ(sha1("abc"), "a9993e364706816aba3e25717850c26c9cd0d89d");
}

TEST(Execution, CarriesTheStreamsAndTheExit) {
  const Execution execution = shell("cat /dev/stdin; echo why >&2; exit 3", {.seconds = 10});
  EXPECT_EQ(execution.output, "given\n");
  EXPECT_EQ(execution.errors, "why\n");
  EXPECT_EQ(execution.exit.describe(), "exit code 3");
  EXPECT_THROW(execute({{"no-such-program"}}, "", {}), InputError);
}

TEST(Execution, EnforcesEachLimit) {
  EXPECT_EQ(shell("while :; do :; done").breach, Breach::time);
  EXPECT_EQ(shell("sleep 1000").breach, Breach::idleness);
  EXPECT_EQ(shell("yes", {.seconds = 30, .output_bytes = 1000}).breach, Breach::output);
  EXPECT_EQ(shell("tail /dev/zero", {.seconds = 30, .memory_bytes = 64 * kMebibyte}).breach,
            Breach::memory);
}

TEST(Execution, WaitingForACoreIsNoTimeout) {
  // It shares its core with busy loops, and works until the clock is well past its limit and the
  // second that it may idle. It prints how long that was.
  const std::string core = std::to_string(sched_getcpu());
  const Console console;
  const Child load({{"taskset", "-c", core, "sh", "-c",
                     "for i in $(seq 16); do setsid sh -c 'while :; do :; done' & done; wait"}},
                   console.streams());
  ASSERT_TRUE(eventually([&] { return children_of(load.pid()).size() == 16; }));
  const Execution execution = execute(
      {{"taskset", "-c", core, "bash", "-c", "while ((SECONDS < 3)); do :; done; echo $SECONDS"}},
      "", {.seconds = 0.6});
  ASSERT_TRUE(execution.succeeded());
  EXPECT_GE(std::stoi(execution.output), 3);
}

TEST(Execution, LeavesTheLimitOfTimeAndOfDumpsWithTheKernel) {
  EXPECT_EQ(shell("ulimit -St", {.seconds = 5}).output, "7\n");
  if (hard_limit(RLIMIT_CORE) == 0) GTEST_SKIP() << "this machine allows no limit of 1 on dumps";
  EXPECT_EQ(shell("awk '/core file/ { print $5 }' /proc/self/limits", {10}).output, "1\n");
}

TEST(Execution, TellsWhichFilesAProgramOpens) {
  const std::vector<SystemCall> calls =
      system_calls_of({{"sh", "-c", "cat no/such; echo >/dev/null"}}, "", {10});
  EXPECT_EQ(std::ranges::count(calls, SystemCall{SystemCall::Kind::read, "no/such", ENOENT}), 1);
  EXPECT_EQ(calls.back(), (SystemCall{SystemCall::Kind::write, "/dev/null"}));
}

TEST(Execution, LeavesNoProcessBehind) {
  const std::string mark = std::to_string(getpid() + 7'000'000);
  EXPECT_TRUE(shell("sleep " + mark + " & setsid sleep " + mark + " & sleep 0.1", {.seconds = 10})
                  .succeeded());
  EXPECT_FALSE(is_running(mark));
}

// What a kernel before 6.2 gets in addition, tried with no Landlock at all.
TEST(SystemCallFilter, StandsInForAnOldLandlock) {
  if (!has_seccomp()) GTEST_SKIP() << "this kernel has no seccomp";
  const ScratchFolder scratch;
  const Path file = scratch.path() / "file";
  write_file(file, "whole");
  const Execution execution = execute_forked(
      [&]() -> std::string {
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        if (!enforce_filter(system_call_filter({.truncation = true, .signals = true}))) return "";
        const bool is_stopped = truncate(file.c_str(), 0) != 0 &&
                                open(file.c_str(), O_RDONLY | O_TRUNC) < 0 &&
                                kill(getppid(), SIGCONT) != 0;
        return is_stopped && raise(SIGCONT) == 0 ? "stopped" : "allowed";
      },
      {});
  EXPECT_EQ(execution.output, "stopped");
  EXPECT_EQ(read_file(file), "whole");
}

TEST(Execution, SurvivesTheCrashOfForkedWork) {
  EXPECT_EQ(execute_forked([] { return "result"; }, {}).output, "result");
  EXPECT_EQ(execute_forked([]() -> std::string { std::abort(); }, {}).exit.describe(),
            "signal 6 (Aborted)");
}

TEST(Usage, TheLeastQuotaOfAControlGroupHolds) {
  const ScratchFolder root;
  write_file(root.path() / "a/b/cpu.max", "max 100000\n");
  EXPECT_EQ(core_quota(root.path(), "/a/b"), std::nullopt);
  write_file(root.path() / "a/cpu.max", "250000 100000\n");
  EXPECT_EQ(core_quota(root.path(), "/a/b"), 3);
  write_file(root.path() / "cpu/cpu.cfs_quota_us", "50000\n");
  write_file(root.path() / "cpu/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(core_quota(root.path(), ""), 1);
}

}  // namespace
}  // namespace snakecheck::os
