// What release 51ebb9a has stored opens whole. fuzz/testdata/format-3 is as that release wrote it,
// less its pages and most of the Snake corpus.
#include "cli/testing.h"
#include "runner/testing.h"

namespace snakecheck {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;

const os::Path kStored = SNAKECHECK_ROOT "/fuzz/testdata/format-3";
const std::string kSumPuzzle = " --oracle brute.py --generator gen.py";

class StoredData : public CommandLine {
 protected:
  void SetUp() override {
    fs::copy(kStored, at(""), fs::copy_options::recursive);
    os::write_file(at("snake.py"), solution("wrong.py"));
  }

  std::string summary(const std::string& folder, const std::string& expression) const {
    return query(os::read_file(at(folder + "/summary.json")), expression);
  }

  // Every stored input and log of a campaign is in `copy`, byte for byte.
  void expect_whole(const std::string& campaign, const std::string& copy) const {
    for (const os::Path& file : os::files_below(kStored / campaign)) {
      if (file.extension() == ".json") continue;
      const os::Path name = file.lexically_relative(kStored / campaign);
      EXPECT_EQ(os::try_read_file(at(copy) / name), os::read_file(file)) << name;
    }
  }

  // The folder of a solution's failures is named after its path and its oracle's. This gives the
  // stored one the name that it would have had here.
  os::Path remember(const std::vector<std::string>& files) const {
    std::string then;
    std::string now;
    for (const std::string& file : files) {
      then += "/srv/work/" + file;
      now += fs::canonical(at(file));
    }
    os::Path folder = at("cache/snakecheck/remembered") / os::sha1(now);
    os::make_folder(folder);
    fs::copy(kStored / "remembered" / os::sha1(then), folder);
    return folder;
  }

  // A failure is named after its text, the solution's path and the digest of the puzzle's programs.
  // Returns the files, with the names that they would have had here.
  std::vector<os::Path> remember_for_sum() const {
    const std::string digest = summary("sum", "j['problem']['digests'][0]");
    std::vector<os::Path> renamed;
    for (const os::Path& file : os::entries_of(remember({"sum.py", "brute.py"}))) {
      const auto name_for = [&](const std::string& solution) {
        return os::sha1(os::read_file(file) + solution + digest).substr(0, 8) + ".in";
      };
      EXPECT_EQ(file.filename(), name_for("/srv/work/sum.py"));
      renamed.push_back(file.parent_path() / name_for(fs::canonical(at("sum.py"))));
      fs::rename(file, renamed.back());
    }
    return renamed;
  }

  Printed check(const std::string& words) const {
    return run_after("export XDG_CACHE_HOME=$PWD/cache", "check --runs 1 " + words);
  }
};

class StoredCampaign : public StoredData {
 protected:
  void SetUp() override {
    if (!fs::exists(SNAKECHECK_PROGRAM "-fuzz")) GTEST_SKIP() << "fuzzing needs Clang";
    StoredData::SetUp();
  }
};

TEST_F(StoredCampaign, OfSnakeIsMergedAndResumed) {
  EXPECT_EQ(query(run("merge snake --into copy --json").out,
                  "j['verdict'], j['counterexample']['size'], j['diagnosis']['fault']"),
            "wrong-answer 8 tail-moves-first");
  expect_whole("snake", "copy");
  EXPECT_EQ(summary("copy", "j['executions'], j['stints']"),
            summary("snake", "j['executions'], j['stints']"));

  EXPECT_EQ(run("fuzz snake.py --for 1s --jobs 1 --dir snake").code, 1);
  EXPECT_EQ(summary("snake", "len(j['stints']), [f['id'] for f in j['findings']]"),
            "2 ['wrong-answer-26316b5f']");
}

TEST_F(StoredCampaign, OfAnotherPuzzleIsMergedAndResumed) {
  EXPECT_EQ(query(run("merge sum --into copy --json").out,
                  "j['verdict'], j['counterexample']['expected'], j['counterexample']['actual']"),
            "wrong-answer 18 9");
  expect_whole("sum", "copy");

  EXPECT_EQ(run("fuzz sum.py --for 1s --jobs 1 --dir sum" + kSumPuzzle).code, 1);
  EXPECT_EQ(summary("sum", "len(j['stints']), j['executions'] > 358, j['findings'][0]['id']"),
            "2 True wrong-answer-c28675ce");
  for (const os::Path& file : os::entries_of(kStored / "sum/corpus")) {
    EXPECT_TRUE(fs::exists(at("sum/corpus") / file.filename())) << file;
  }
}

TEST_F(StoredData, RememberedFailuresOfSnakeAreTriedFirst) {
  remember({"snake.py"});
  EXPECT_THAT(check("snake.py").out, AllOf(HasSubstr("on case 1 "), HasSubstr("still fails")));
}

TEST_F(StoredData, RememberedFailuresOfAnotherPuzzleAreAllTriedAndKept) {
  const std::vector<os::Path> files = remember_for_sum();
  ASSERT_EQ(files.size(), 2);
  EXPECT_THAT(check("sum.py" + kSumPuzzle).out, HasSubstr("still fails"));
  fs::copy(at("brute.py"), at("sum.py"), fs::copy_options::overwrite_existing);
  EXPECT_THAT(check("sum.py" + kSumPuzzle).out, HasSubstr("now pass"));
  for (const os::Path& file : files) EXPECT_TRUE(fs::exists(file));
}

TEST_F(StoredData, NoRememberedFailureIsEverRemovedOrLeftUntried) {
  const os::Path folder = remember({"sum.py", "brute.py"});
  for (int number = 100; number < 140; ++number) {
    const std::string text = std::to_string(number);
    os::write_file(folder / (text + ".in"), "1\n" + text + "\n");
  }
  os::write_file(at("sum.py"), "input()\nprint(abs(sum(map(int, input().split()))))\n");
  const Printed printed =
      run_after("export XDG_CACHE_HOME=$PWD/cache", "check sum.py --seed 1 --json" + kSumPuzzle);
  EXPECT_EQ(query(printed.out, "j['verdict'], j['remembered']['tried']"), "wrong-answer 42");
  EXPECT_GT(os::entries_of(folder).size(), 42);
}

}  // namespace
}  // namespace snakecheck
