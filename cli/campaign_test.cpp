#include <csignal>
#include <optional>
#include <set>

#include "cli/testing.h"
#include "fuzz/targets.h"
#include "os/testing.h"
#include "os/usage.h"
#include "runner/testing.h"

namespace snakecheck {
namespace {

class Campaign : public CommandLine {
 protected:
  std::string summary(const std::string& expression, const std::string& folder = "night") const {
    return query(os::read_file(at(folder + "/summary.json")), expression);
  }

  std::vector<os::Path> findings() const { return os::entries_of(at("night/findings")); }

  // Returns libFuzzer's log.
  std::string run_target(const std::string& guidance, const os::Arguments& arguments) const {
    os::Command target =
        fuzz::fuzzing_command({SNAKECHECK_PROGRAM "-fuzz", {}}, {}, guidance, "", arguments);
    target.environment.push_back("TMPDIR=" + at("").string());
    target.access.writable = {at("")};
    return finish(target).err;
  }

  // Starts an endless campaign, and waits until its worker fuzzes.
  void start(const std::string& more = "") {
    child_.emplace(
        command(os::split_command("fuzz --for 1h --jobs 1 --seed 1 --dir night " + more)),
        console_.streams());
    ASSERT_TRUE(os::eventually([&] {
      return os::try_read_file(at("night/summary.json"))
                 .value_or("")
                 .find("\"canary_caught\": true") != std::string::npos;
    }));
  }

  bool workers_live() const { return os::is_running(at("night/corpus")); }

  std::vector<pid_t> workers() const {
    std::vector<pid_t> children = os::children_of(child_->pid());
    std::erase_if(children, [](pid_t pid) {
      const std::string name =
          os::try_read_file("/proc/" + std::to_string(pid) + "/comm").value_or("");
      return name.find("fuzz") == std::string::npos;
    });
    return children;
  }

  // Returns the verdict and the minimized input of the first finding.
  std::string trap(const std::string& name) const {
    std::filesystem::remove_all(at("night"));
    // In the corpus, the input springs the trap as soon as a worker starts.
    os::write_file(at("night/reader-corpus/planted"), "2 0 1 1 Z D");
    const bool reader = name.starts_with("reader");
    os::Command trapped = command({"fuzz", "--for", reader ? "4s" : "60s", "--jobs", "1", "--seed",
                                   "1", "--stop-on-first", "--dir", "night", "--json"},
                                  SNAKECHECK_TRAPPED);
    trapped.environment.push_back("TRAP=" + name);
    const Printed printed = finish(trapped);
    EXPECT_EQ(printed.code, 1) << printed.err;
    return query(printed.out,
                 "j['verdict'], len(j['findings']), *j['findings'][0]['input'].split()[:2]");
  }

  os::Console console_;
  std::optional<os::Child> child_;
};

TEST_F(Campaign, VerifyRunsEveryKindOfCheck) {
  const Printed printed = run("verify --seed 1 --json");
  EXPECT_EQ(printed.code, 0) << printed.err;
  EXPECT_EQ(
      query(printed.out, "*[check['name'] for check in j['checks'] if check['status'] == 'ok']"),
      "corpus properties exhaustive fuzzing faults");
}

TEST_F(Campaign, TheStateFeedbackIsLinkedIn) {
  // Games whose code is much the same, and whose lengths are not.
  for (int side = 33; side <= 61; side += 4) {
    os::write_file(at("games/" + std::to_string(side)), lines(std::to_string(side) + "/0/1/99 D"));
  }
  const auto kept_with = [&](const std::string& guidance) {
    os::make_folder(at(guidance));
    run_target(guidance, {"-merge=1", at(guidance), at("games")});
    return os::entries_of(at(guidance)).size();
  };
  EXPECT_LE(kept_with("mutator"), 2U);
  EXPECT_EQ(kept_with("state"), 8U);
}

TEST_F(Campaign, OnlyANewFeatureAddsToTheCorpus) {
  os::make_folder(at("corpus"));
  const std::string log = run_target("state", {"-seed=1", "-runs=3000", at("corpus")});
  EXPECT_THAT(log, testing::AllOf(HasSubstr("NEW"), testing::Not(HasSubstr("REDUCE"))));
}

TEST_F(Campaign, GoesOnAfterAFindingAndGroupsItsRepeats) {
  const Printed printed =
      run("fuzz --fault start-unmarked --for 2s --jobs 2 --seed 1 --no-seeds --dir night --json");
  EXPECT_EQ(printed.code, 1) << printed.err;
  ASSERT_EQ(findings().size(), 1U);
  EXPECT_EQ(os::read_file(findings()[0] / "input.txt"), lines("2/3/1 2/2 1/2 2/3/1 D/2 D/3 D"));
  EXPECT_THAT(os::read_file(findings()[0] / "log.txt"), HasSubstr("lives past the bite"));
  EXPECT_EQ(summary("j['format'], j['state'], j['seconds'] >= 2"), "4 finished True");
  EXPECT_EQ(query(printed.out, "j['diagnosis']['fault']"), "start-unmarked");
  if (!has_browser()) GTEST_SKIP() << "the page needs a chromium that is no snap";
  EXPECT_THAT(
      browse("night/report.html",
             "document.body.append('plots: ' + document.querySelectorAll('polyline').length)"),
      testing::AllOf(HasSubstr("Second 3 of 4: head at"), HasSubstr("plots: 1")));
}

TEST_F(Campaign, EveryKindOfFailureOfEitherTargetIsAFinding) {
  EXPECT_EQ(trap("simulator-abort"), "crash 1 21 1");
  EXPECT_EQ(trap("simulator-integer"), "undefined-behavior 1 21 1");
  EXPECT_THAT(trap("simulator-hang"), testing::StartsWith("timeout 1"));
  EXPECT_THAT(trap("simulator-hog"), testing::StartsWith("memory-limit 1"));
  EXPECT_EQ(trap("reader-overflow"), "undefined-behavior 1 Z");
  EXPECT_TRUE(std::filesystem::exists(at("night/reader-corpus/planted")));

  // Another simulator would pass it, and must not call it fixed.
  for (const char* words : {"fuzz --for 1s --dir night", "merge night --into other"}) {
    const Printed refused = run(words);
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.err, HasSubstr("is a campaign of trapped"));
  }

  // Without the trap the bug is fixed, and the finding stays on record.
  EXPECT_EQ(finish(command({"fuzz", "--for", "1s", "--dir", "night"}, SNAKECHECK_TRAPPED)).code, 0);
  EXPECT_EQ(summary("j['verdict'], j['findings'][0]['fixed']"), "pass True");
}

TEST_F(Campaign, RestartsADeadWorkerRefusesASecondCampaignAndStopsOnASignal) {
  for (const int number : {SIGINT, SIGTERM}) {
    std::filesystem::remove_all(at("night"));
    start();
    const Printed second = run("fuzz --for 1s --dir night");
    EXPECT_EQ(second.code, 2);
    EXPECT_THAT(second.err, HasSubstr("in use"));
    ASSERT_TRUE(os::eventually([&] { return workers().size() == 1; }));
    const std::vector<pid_t> first = workers();
    kill(first.at(0), SIGKILL);
    EXPECT_TRUE(os::eventually([&] { return workers().size() == 1 && workers() != first; }));
    child_->signal(number);
    ASSERT_TRUE(child_->has_exited(60'000));
    EXPECT_FALSE(workers_live());
    EXPECT_EQ(child_->finish().describe(), "exit code 130");
    EXPECT_EQ(summary("j['state'], j['restarts']"), "interrupted 1");
  }
}

TEST_F(Campaign, ResumesAfterAKillWithItsFindingsAndWithoutTornFiles) {
  start("--fault apple-stays");
  ASSERT_TRUE(os::eventually([&] { return !findings().empty(); }));
  child_->signal(SIGKILL);
  EXPECT_TRUE(os::eventually([&] { return !workers_live(); }));
  const std::string before = summary("j['executions']");
  const os::Path finding = findings()[0];
  const os::Path torn = at("night/corpus") / os::sha1(lines(kFirstSample) + "whole");
  os::write_file(torn, "6\n3\n3");
  // As if a worker had found it just before the kill.
  os::write_file(at("night/inbox/differential.starts-down.mismatch-1"), lines(kFirstSample));
  EXPECT_EQ(run("fuzz --for 1s --dir night --fault apple-stays").code, 1);
  EXPECT_EQ(summary("j['executions'] > " + before +
                    ", all(f['minimized'] for f in j['findings']), "
                    "any(f['fault'] == 'starts-down' for f in j['findings'])"),
            "True True True");
  EXPECT_TRUE(std::filesystem::exists(finding / "input.txt"));
  EXPECT_FALSE(std::filesystem::exists(torn));
}

TEST_F(Campaign, MergeCountsACampaignOnceAndPrunes) {
  const Printed refused = run("merge tmp --into x");
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.err, HasSubstr("not a campaign"));
  EXPECT_EQ(std::ranges::count(refused.err, '\n'), 1) << refused.err;
  EXPECT_EQ(refused.out, "");
  ASSERT_EQ(run("fuzz --for 1s --jobs 1 --seed 1 --shard 1/2 --dir a").code, 0);
  ASSERT_EQ(
      run("fuzz --for 1s --jobs 1 --seed 1 --shard 2/2 --dir b --fault turn-before-move").code, 1);
  EXPECT_EQ(run("merge a b a --into night").code, 1);
  EXPECT_EQ(run("merge b night --into night").code, 1);
  EXPECT_EQ(
      std::stoll(summary("j['executions']")),
      std::stoll(summary("j['executions']", "a")) + std::stoll(summary("j['executions']", "b")));
  EXPECT_EQ(findings().size(), os::entries_of(at("b/findings")).size());
  const std::size_t kept = os::entries_of(at("night/corpus")).size();
  EXPECT_GT(kept, 50U);
  std::set<os::Path> offered;
  for (const char* folder : {"a/corpus", "b/corpus"}) {
    for (const os::Path& file : os::entries_of(at(folder))) offered.insert(file.filename());
  }
  EXPECT_LT(kept, offered.size());
}

TEST_F(Campaign, OpensFormatOneAndRefusesANewerFormat) {
  std::filesystem::copy(SNAKECHECK_ROOT "/fuzz/testdata/format-1", at("night"),
                        std::filesystem::copy_options::recursive);
  const std::string executions = summary("j['executions']");
  EXPECT_EQ(run("merge night --into copy").code, 1);
  EXPECT_EQ(summary("j['executions'], j['findings'][0]['fault']", "copy"),
            executions + " start-unmarked");

  EXPECT_EQ(run("fuzz --fault start-unmarked --for 1s --dir night").code, 1);
  EXPECT_EQ(summary("j['format'], len(j['stints']), [f['id'] for f in j['findings']]"),
            "4 2 ['wrong-answer-e9ea4208']");

  const std::string newer = R"({"format": 5})";
  os::write_file(at("night/summary.json"), newer);
  for (const char* words :
       {"fuzz --for 1s --dir night", "merge night --into copy", "merge copy --into night"}) {
    const Printed printed = run(words);
    EXPECT_EQ(printed.code, 2);
    EXPECT_THAT(printed.err, HasSubstr("format 5, which is newer"));
  }
  EXPECT_EQ(os::read_file(at("night/summary.json")), newer);
}

TEST_F(Campaign, ATargetThatDoesNothingIsAFailureNotAPass) {
  std::filesystem::copy(SNAKECHECK_PROGRAM, at("snakecheck"));
  const auto fuzz_with = [&](const std::string& script) {
    os::write_file(at("snakecheck-fuzz"), "#!/bin/sh\n" + script);
    std::filesystem::permissions(at("snakecheck-fuzz"), std::filesystem::perms::owner_all);
    return finish(command({"fuzz", "--for", "1s", "--dir", "night"}, at("snakecheck")));
  };
  EXPECT_THAT(finish(command({"fuzz"}, at("snakecheck"))).err,
              HasSubstr("needs a build with Clang"));
  EXPECT_THAT(finish(command({"merge", "a", "--into", "b"}, at("snakecheck"))).err,
              HasSubstr("needs a build with Clang"));
  EXPECT_EQ(fuzz_with("exit 0").code, 3);
  // This one catches the canary, and then only sleeps.
  const Printed idle = fuzz_with("[ -n \"$SNAKECHECK_FAULT\" ] && exec " SNAKECHECK_PROGRAM
                                 "-fuzz \"$@\"\nsleep 100");
  EXPECT_EQ(idle.code, 3);
  EXPECT_THAT(idle.err, HasSubstr("executed nothing"));
  EXPECT_EQ(summary("j['verdict'], j['state']"), "None failed");
}

TEST_F(Campaign, AFullDiskIsAClearErrorThatHarmsNothing) {
  if (finish(command({"--dev-bind", "/", "/", "true"}, "bwrap")).code != 0)
    GTEST_SKIP() << "bwrap does not start here";
  // A small file system of its own, which fills up while the campaign runs.
  os::make_folder(at("disk"));
  const std::string script =
      "cp -r " SNAKECHECK_ROOT
      "/fuzz/testdata/format-1 disk/night; (sleep 3; cat /dev/zero >disk/filler) 2>/dev/null "
      "& " SNAKECHECK_PROGRAM
      " fuzz --for 1h --jobs 1 --dir disk/night; code=$?; cp -r disk/night night; exit $code";
  const Printed printed = finish(command(
      {"--dev-bind", "/", "/", "--size", "16000000", "--tmpfs", at("disk"), "sh", "-c", script},
      "bwrap"));
  EXPECT_EQ(printed.code, 3);
  EXPECT_THAT(printed.err, HasSubstr("No space left on device"));
  EXPECT_EQ(summary("j['format'], len(j['findings'])"), "4 1");
  EXPECT_EQ(run("fuzz --fault start-unmarked --for 1s --dir night").code, 1);
}

TEST_F(Campaign, OpensFormatTwo) {
  std::filesystem::copy(SNAKECHECK_ROOT "/fuzz/testdata/format-2", at("night"),
                        std::filesystem::copy_options::recursive);
  EXPECT_EQ(query(run("merge night --into copy --json").out,
                  "j['verdict'], j['counterexample']['size'], j['diagnosis']['fault']"),
            "wrong-answer 8 tail-moves-first");
  EXPECT_EQ(summary("j['subject']['name']", "copy"), "wrong.py");

  // The same mistake, found again, is the stored finding.
  os::write_file(at("wrong.py"), solution("wrong.py"));
  EXPECT_EQ(run_after("export LANGUAGE=ko", "fuzz wrong.py --for 2s --dir night").code, 1);
  EXPECT_EQ(
      summary("[f['id'] for f in j['findings']], len({s['text'] for s in j['stints'].values()})"),
      "['wrong-answer-26316b5f'] 1");
}

TEST_F(Campaign, KnowsASolutionAcrossEditsAndFromAnotherOfItsName) {
  os::write_file(at("kim/a.py"), solution("wrong.py"));
  os::write_file(at("lee/a.py"), solution("right.py"));
  const Printed found = run("fuzz kim/a.py --stop-on-first --seed 1 --dir night");
  EXPECT_EQ(found.code, 1) << found.err;
  EXPECT_THAT(found.out, testing::AllOf(HasSubstr("canary caught"), HasSubstr("Input of size 8"),
                                        HasSubstr("[t]"), HasSubstr("The tail steps aside")));
  ASSERT_EQ(run("fuzz lee/a.py --for 1s --dir other").code, 0);
  for (const char* words :
       {"fuzz lee/a.py --dir night", "fuzz --dir night", "merge night other --into both"}) {
    const Printed refused = run(words);
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.err, HasSubstr("/kim/a.py"));
  }
  EXPECT_EQ(run("merge night --into copy").code, 1);
  os::write_file(at("kim/a.py"), solution("right.py"));
  EXPECT_EQ(run("fuzz kim/a.py --for 1s --dir copy").code, 0);
  EXPECT_EQ(summary("j['findings'][0]['fixed']", "copy"), "True");
  EXPECT_EQ(run("merge other --solution lee/a.py --into pruned").code, 0);
  EXPECT_LT(os::entries_of(at("pruned/corpus")).size(), os::entries_of(at("other/corpus")).size());
}

TEST_F(Campaign, CountsOnlyRunsOfThePresentText) {
  const Printed idle =
      run("fuzz --cmd 'echo 0' --guidance bytes --no-seeds --for 200ms --dir idle");
  EXPECT_EQ(idle.code, 3);
  EXPECT_THAT(idle.err, HasSubstr("no input reached its subject"));

  os::write_file(at("a.c"), solution("right.c"));
  start("a.c --no-sanitize");
  os::write_file(at("night/inbox/solution..mismatch-1"), lines(kFirstSample));
  ASSERT_TRUE(
      os::eventually([&] { return summary("j['verdict'], j['executions'] > 0") == "flaky True"; }));
  os::write_file(at("a.c"), solution("right.c") + "// Edited.\n");
  child_->signal(SIGINT);
  ASSERT_TRUE(child_->has_exited(60'000));
  EXPECT_THAT(summary("j['notes']"), HasSubstr("edited during the campaign"));

  const std::string printed = run("fuzz a.c --no-sanitize --for 1s --dir night --json").out;
  EXPECT_EQ(query(printed, "j['verdict'], j['executions'] == j['runs'], len(j['texts'])"),
            "pass True 2");
  EXPECT_THAT(printed, HasSubstr("edited or rebuilt since an earlier start"));
  EXPECT_THAT(os::read_file(at("night/report.html")),
              testing::AllOf(HasSubstr("another hour"), HasSubstr("<line class=\"edit\"")));
}

TEST_F(Campaign, AWorkersFailureThatDoesNotRepeatIsANote) {
  // Of all the processes that run it, one alone crashes: the first to serve a fiftieth case.
  os::write_file(at("a.py"), "import os, sys\nsys.runs = getattr(sys, 'runs', 0) + 1\nmark = '" +
                                 at("mark").string() +
                                 "'\nif sys.runs == 50 and not os.path.exists(mark):\n"
                                 "    open(mark, 'w')\n    os.abort()\n" +
                                 solution("right.py"));
  const Printed printed =
      run("fuzz a.py --no-sandbox --guidance state --for 3s --jobs 1 --dir night");
  EXPECT_EQ(printed.code, 0);
  EXPECT_THAT(printed.out, testing::AllOf(HasSubstr("In a worker: Failures in a reused process"),
                                          Not(HasSubstr("each run had a new one"))));
}

TEST_F(Campaign, SteersByOperandsAndSaysWhatItNeverRan) {
  os::write_file(
      at("a.c"),
      solution("right.c", {{"    if (row < 1",
                            "    if (second == 4242 && row == 57 && column == 31) second += 9;\n"
                            "    if (n == 1) {\n      puts(\"<i>\");\n    }\n    if (row < 1"}}));
  const Printed printed =
      run("fuzz a.c --no-sanitize --stop-on-first --for 2m --shrink-for 1ms --seed 1 --dir night "
          "--json");
  EXPECT_EQ(query(printed.out, "j['verdict'], j['counterexample']['expected'] >= 4242"),
            "wrong-answer True");
  EXPECT_THAT(os::read_file(at("night/coverage.lcov")), HasSubstr("\nDA:21,0\n"));
  const std::string page = os::read_file(at("night/report.html"));
  EXPECT_THAT(page, HasSubstr("<span class=\"never\">      puts(&#34;&#60;i&#62;"));
  EXPECT_LT(page.find("<h2>Findings"), page.find("<h2>Coverage"));
}

TEST_F(Campaign, TakesACommandAndSeesWhatOnlyASanitizerShows) {
  const std::string result = "j['verdict'], j['counterexample']['size']";
  EXPECT_EQ(query(run("fuzz --cmd 'echo 2' --stop-on-first --dir a --json").out, result),
            "wrong-answer 3");
  os::write_file(at("a.c"), solution("right.c", {{"[10001]", "[10000]"}}));
  EXPECT_EQ(query(run("fuzz a.c --stop-on-first --dir b --json").out, result),
            "undefined-behavior 3");
  EXPECT_EQ(run("fuzz a.c --no-sanitize --for 100ms --dir b").code, 1);
}

TEST_F(Campaign, NeverRemovesWhatItDidNotWrite) {
  ASSERT_EQ(run("fuzz --for 1s --jobs 1 --dir a").code, 0);
  ASSERT_EQ(run("gen --suite --out night/corpus").code, 0);
  const std::vector<os::Path> mine = os::entries_of(at("night/corpus"));
  os::write_file(at("night/corpus/mine-" + os::sha1("")), lines(kFirstSample));
  ASSERT_EQ(run("merge a --into night").code, 0);
  os::write_file(at("night/inbox/notes.log"), "");
  ASSERT_EQ(run("fuzz --for 1s --jobs 1 --dir night").code, 0);
  for (const os::Path& file : mine) EXPECT_TRUE(std::filesystem::exists(file));
  EXPECT_TRUE(std::filesystem::exists(at("night/corpus/mine-" + os::sha1(""))));
  EXPECT_TRUE(std::filesystem::exists(at("night/inbox/notes.log")));

  os::write_file(at("site/report.html"), "mine");
  for (const char* words : {"fuzz --for 1s --dir site", "merge a --into site"}) {
    EXPECT_THAT(run(words).err, HasSubstr("is not a campaign"));
  }
  EXPECT_EQ(os::read_file(at("site/report.html")), "mine");
}

TEST_F(Campaign, OnlyItsSubjectsOpenFindingsCount) {
  for (int start = 0; start < 2; ++start) {
    EXPECT_EQ(run("fuzz --fault tail-moves-first --stop-on-first --dir night").code, 1);
  }
  os::write_file(at("night/inbox/differential..crash-1"), lines(kFirstSample));
  EXPECT_EQ(query(run("fuzz --for 1s --dir night --json").out, "j['verdict']"), "flaky");
  // It has passed before too, so passing again shows nothing.
  EXPECT_EQ(run("fuzz --for 1s --dir night").code, 1);
  std::filesystem::remove_all(at("night/findings"));
  os::write_file(at("night/findings"), "not a folder");
  EXPECT_THAT(run("merge night --into copy").err, HasSubstr("cannot read the folder"));
}

}  // namespace
}  // namespace snakecheck
