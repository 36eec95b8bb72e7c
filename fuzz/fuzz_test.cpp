// The parts of a campaign that need no libFuzzer.
#include <gmock/gmock.h>

#include "core/testing.h"
#include "fuzz/byte_puzzle.h"
#include "fuzz/folder.h"
#include "fuzz/identity.h"
#include "fuzz/outlook.h"
#include "fuzz/triage.h"
#include "os/errors.h"
#include "puzzles/snake/puzzle.h"

namespace snakecheck::fuzz {
namespace {

using testing::HasSubstr;

const std::string kBite = lines("2/3/1 2/2 1/2 2/3/1 D/2 D/3 D");

TEST(Records, OfEachReleasedFormatAreReadWhole) {
  const Summary first =
      Folder(SNAKECHECK_ROOT "/fuzz/testdata/format-1", snake::puzzle_by_oracle()).read_summary();
  EXPECT_EQ(first.findings.at(0).id, "wrong-answer-e9ea4208");
  EXPECT_EQ(first.findings.at(0).input, kBite);

  const Summary second =
      Folder(SNAKECHECK_ROOT "/fuzz/testdata/format-2", snake::puzzle_by_oracle()).read_summary();
  EXPECT_EQ(second.executions(), 274);
  EXPECT_EQ(second.stints.begin()->second.text, *second.subject.digests.begin());
  EXPECT_EQ(second.findings.at(0).diagnosis->mistakes.at(0).name, "tail-moves-first");
  const std::string written = summary_json(second);
  Summary again = read_summary_json(written, "summary.json", snake::puzzle_by_oracle());
  again.findings = second.findings;
  EXPECT_EQ(summary_json(again), written);
}

TEST(Records, CountForThePresentTextOnly) {
  const Summary summary{
      .stints = {{"a", {.executions = 5, .text = "old"}}, {"b", {.executions = 7, .text = "new"}}},
      .text = "new",
      .default_puzzle = snake::puzzle_by_oracle()};
  EXPECT_EQ(summary.executions(), 12);
  EXPECT_EQ(summary.of_present_text().executions(), 7);
  EXPECT_THAT(note_on_other_texts(summary), HasSubstr("The 5 executions before"));
}

TEST(Outlook, LaysTheStartsOfThePresentTextEndToEnd) {
  const Summary summary{
      .stints = {{"c", {.seconds = 500, .text = "old", .began = 0, .discoveries = {1, 499}}},
                 {"b", {.seconds = 3600, .text = "new", .began = 500, .discoveries = {2, 30}}},
                 {"a", {.seconds = 3600, .text = "new", .began = 4100, .discoveries = {60}}}},
      .text = "new"};
  const Outlook outlook = outlook_of(summary).value();
  EXPECT_EQ(outlook.seconds, 7200);
  EXPECT_EQ(outlook.last_discovery, 3660);
  // One discovery in a second half of one hour: 1 - (1/2)^2.
  EXPECT_DOUBLE_EQ(outlook.chance_in_an_hour(), 0.75);
  EXPECT_THAT(edit_times(summary), testing::ElementsAre(500));
}

TEST(Outlook, IsNotGuessedForAFormatThatRecordedNoDiscoveries) {
  EXPECT_FALSE(outlook_of(
      Folder(SNAKECHECK_ROOT "/fuzz/testdata/format-2", snake::puzzle_by_oracle()).read_summary()));
}

TEST(Identity, FollowsAMovedSolutionButNoOther) {
  const SubjectRecord held{"solution", "a.py", "/gone/a.py", "../a.py", {"one"}};
  const SubjectRecord moved{"solution", "b.py", "/here/b.py", "../b.py", {"one"}};
  const SubjectRecord other{"solution", "a.py", "/here/a.py", "../../a.py", {"two"}};
  EXPECT_EQ(continued_by(held, moved, "night").path, "/here/b.py");
  EXPECT_THROW(continued_by(held, other, "night"), InputError);
  EXPECT_THROW(joined_with(held, other, "night"), InputError);
}

TEST(Folder, DropsTornFilesAndKeepsTheUsers) {
  const os::ScratchFolder scratch;
  const Folder folder(scratch.path(), snake::puzzle_by_oracle());
  folder.add_to_corpus({}, kBite);
  os::write_file(folder.corpus({}) / os::sha1("whole"), "wh");
  os::write_file(folder.corpus({}) / "mine", "wh");
  folder.tidy();
  EXPECT_THAT(folder.read_corpus({}), testing::UnorderedElementsAre(kBite, "wh"));
}

TEST(Triage, GroupsAndMinimizesUnderTheIdThatFormatOneGave) {
  const os::ScratchFolder scratch;
  const Folder folder(scratch.path(), snake::puzzle_by_oracle());
  const Target target{.fault = "start-unmarked"};
  folder.add_to_inbox(target, lines("5/4/1 2/2 1/2 2/5 5/3/1 D/2 D/3 D"));
  folder.add_to_inbox(target, lines("9/3/1 2/2 1/2 2/4/1 D/2 D/3 D/77 L"));
  for (Triage triage(
           {.differential = "false", .reader = {}, .default_puzzle = snake::puzzle_by_oracle()},
           folder);
       triage.step();) {
  }
  const std::vector<Finding> findings = folder.read_findings();
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].id, "wrong-answer-e9ea4208");
  EXPECT_EQ(findings[0].input, kBite);
  EXPECT_TRUE(folder.arrivals().empty());
}

TEST(BytePuzzle, ShrinksToTheBytesThatMatter) {
  std::string best;
  const auto holds_both = [&](const search::Input& input) {
    const std::string& text = input.text();
    const bool holds = text.find('Z') != std::string::npos && text.find('7') != std::string::npos;
    if (holds) best = text;
    return holds;
  };
  byte_puzzle()->cases->reducer(search::plain_input("2 0 Z 1 7 D"), holds_both, {})->descend(100);
  EXPECT_EQ(best, "Z7");
}

}  // namespace
}  // namespace snakecheck::fuzz
