#include "explain/repair.h"

#include <gmock/gmock.h>

#include "core/testing.h"
#include "explain/rules/candidates.h"
#include "os/errors.h"
#include "os/execution.h"
#include "puzzles/snake/puzzle.h"
#include "runner/solution.h"
#include "runner/testing.h"
#include "search/check.h"

namespace snakecheck {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> texts_from(const std::string& text, const std::string& file) {
  std::vector<std::string> texts;
  for (const fix::Candidate& one : fix::candidates_for(code::Outline({file, text, {}}),
                                                       snake::puzzle_by_oracle()->repair.constants))
    texts.push_back(fix::edited(text, one.edits));
  return texts;
}

// Each row is a right text, and a slip in it that some candidate must undo.
TEST(Edits, UndoEachKindOfSlip) {
  for (const auto& [name, slips] : std::initializer_list<std::tuple<std::string, Edits>>{
           {"right.py",
            {{"    grid[1][1] = 2\n", ""},
             {"10001", "n * n"},
             {"grid[y][x]", "grid[x][y]"},
             {"body.pop()", "body.popleft()"},
             {"\"D\"", "\"L\""}}},
           {"right.c",
            {{"    apple[row][column] = 0;\n", ""},
             {"[10001]", "[101]"},
             {"row > n", "row >= n"},
             {"second + 1;", "second;"}}},
           {"right.cpp", {{"{0, 1, 0, -1}", "{0, 1, 0, 1}"}, {"  grid[1][1] = 2;\n", ""}}},
           {"right.java",
            {{"(heading + (turns.get(now).equals(\"D\") ? 1 : 3)) % 4",
              "heading + (turns.get(now).equals(\"D\") ? 1 : 3)"}}},
           {"right.js", {{"if (!apples", "if (apples"}, {"head < 128 ||", "head < 128 &&"}}}}) {
    for (const auto& slip : slips) {
      // The start cell comes back just before the loop, which is later than it was.
      const bool moves = slip.first.find("grid[1][1]") != std::string::npos;
      const std::string loop = name == "right.py" ? "    for now" : "  for (int heading";
      const Edits other_place = moves ? Edits{slip, {loop, slip.first + loop}} : Edits{};
      EXPECT_EQ(
          std::ranges::count(texts_from(solution(name, {slip}), name), solution(name, other_place)),
          1)
          << name << ": " << slip.first;
    }
  }
}

TEST(Edits, UndoAStatementInAnElseThatWasNeverWritten) {
  const std::string text =
      "a = [3]\nb = 0\nfor i in range(9):\n  a.append(i)\n  if i not in a:\n    b += 1\n";
  EXPECT_THAT(texts_from(text, "a.py"), Contains(text + "  else:\n    a.remove(i)\n"));
}

TEST(Edits, NeverHideAConstantStatementInALoopOrCopyAPrint) {
  const std::vector<std::string> texts =
      texts_from("a = [[0]]\nfor i in range(9):\n    a[i][i] = 2\nprint(a[0])\n", "a.py");
  EXPECT_THAT(texts, Contains(HasSubstr("\na[0][0] = 2\nfor")));
  EXPECT_THAT(texts, Not(Contains(HasSubstr("    a[0][0] = 2\n    a[i][i]"))));
  EXPECT_THAT(texts, Not(Contains(HasSubstr("print(0)"))));
}

TEST(Edits, NeverAssignAValueToItself) {
  const std::vector<std::string> texts = texts_from("a = [0, 1]\ni = 1\na[i] = a[i - 1]\n", "a.py");
  EXPECT_THAT(texts, Contains(HasSubstr("a[i] = a[i + 1]")));
  EXPECT_THAT(texts, Not(Contains(HasSubstr("a[i] = a[i]\n"))));
}

TEST(Edits, TakeAnyNativeTextWhoseBracketsPair) {
  EXPECT_THAT(texts_from(solution("right.rs") + "if () else do for (;;) [] 7 while", "a.cpp"),
              Not(testing::IsEmpty()));
  EXPECT_THROW(texts_from("if (a) {", "a.cpp"), InputError);
}

TEST(Edits, FindNothingInAnEmptyFile) {
  for (const char* file : {"a.cpp", "a.py", "a.js", "a.java"})
    EXPECT_THAT(texts_from("", file), testing::IsEmpty());
}

TEST(Patch, AppliesToTheOriginalBytesInEachEncoding) {
  const os::ScratchFolder scratch;
  const os::Path file = scratch.path() / "뱀 1.py";
  const std::string korean =
      "# \xB9\xEC\xC0\xCC \xBB\xE7\xB0\xFA\xB8\xA6 \xB8\xD4\xB4\xC2\xB4\xD9\r\n";
  for (const auto& [before, after] : Edits{{korean + "a = 1\r\nb = 3", korean + "a = 2\r\nb = 3"},
                                           {"\xEF\xBB\xBF"
                                            "a = 1\n\r\n",
                                            "\xEF\xBB\xBF"
                                            "a = 2\n\r\n"},
                                           {std::string("\xFF\xFE"
                                                        "1\0\n\0",
                                                        6),
                                            std::string("\xFF\xFE"
                                                        "2\0\n\0",
                                                        6)}}) {
    os::write_file(file, before);
    const Source source = read_source(file);
    os::write_file(file, "edited meanwhile");
    std::string text = source.text;
    const fix::Patch patch = fix::patch_for(source, text.replace(text.find('1'), 1, "2"));
    EXPECT_EQ(patch.bytes, after);
    EXPECT_EQ(os::read_file(file), "edited meanwhile");
    os::write_file(file, before);
    EXPECT_TRUE(
        os::execute({{"patch", "--batch"}, {}, scratch.path(), os::Author::us}, patch.diff, {10})
            .succeeded());
    EXPECT_EQ(os::read_file(file), after);
  }
}

Repair repair_of(const std::string& name, const Edits& slips, double seconds) {
  const os::ScratchFolder scratch;
  os::write_file(scratch.path() / name, solution(name, slips));
  const auto puzzle = snake::screened_puzzle();
  search::SystemUnderTest subject(puzzle, open_file(read_source(scratch.path() / name),
                                                    {.seconds = 0.5}, search::task_of(*puzzle)));
  const search::Result result = search::check(subject, 1, 500, {.minimize = {.seconds = 2}});
  return repair(subject, result.counterexample.value(),
                {.workers = {2}, .seconds = seconds, .seed = 2, .cases = 300});
}

TEST(Repair, MendsASlipInEachLanguage) {
  for (const auto& [name, slip, added] :
       std::initializer_list<std::tuple<std::string, Edits::value_type, const char*>>{
           {"right.py", {"    grid[1][1] = 2\n", ""}, "\n+    grid[1][1] = 2\n     for now"},
           {"right.cpp", {"  grid[1][1] = 2;\n", ""}, "\n+  grid[1][1] = 2;\n   for (int heading"},
           {"right.c", {"[10001]", "[10000]"}, "\n+static char turn_at[10001];"},
           {"right.java", {"\"D\"", "\"L\""}, "equals(\"D\")"}}) {
    const Repair result = repair_of(name, {slip}, 600);
    ASSERT_TRUE(result.patch) << name << result.obstacle;
    EXPECT_THAT(result.patch->diff, HasSubstr(added));
    EXPECT_GE(result.cases, 300);
  }
}

TEST(Repair, SaysWhatThePatchsCheckSkipped) {
  const std::string fails_under_sanitizers = "#ifdef __SANITIZE_ADDRESS__\n  return 1;\n#endif\n";
  const Repair result = repair_of(
      "right.c", {{"row > n", "row >= n"}, {"  printf(", fails_under_sanitizers + "  printf("}},
      600);
  ASSERT_TRUE(result.patch);
  EXPECT_THAT(result.notes, Contains(HasSubstr("the rest of that check was skipped")));
}

TEST(Repair, MendsTwoSlips) {
  const Repair result = repair_of(
      "right.js", {{"head >> 7 > n", "head >> 7 >= n"}, {"head % 128 < 1", "head % 128 < 0"}}, 600);
  ASSERT_TRUE(result.patch);
  EXPECT_THAT(result.patch->bytes, testing::AllOf(Not(HasSubstr(">= n")), Not(HasSubstr("< 0"))));
}

TEST(Repair, ShowsNoPatchThatTheCheckRefutesButNamesTheLine) {
  // Each of the further slips needs an edit of its own, and only a sanitizer sees them.
  std::string overflows;
  for (const char* side : {"97", "98", "99"})
    overflows += std::string("  if (n > ") + side + ") count = n << n;\n";
  const Repair result =
      repair_of("right.c", {{"row > n", "row >= n"}, {"  printf(", overflows + "  printf("}}, 9);
  EXPECT_FALSE(result.patch) << result.patch->diff;
  EXPECT_THAT(result.suspects, Contains(testing::Field(&Suspect::line, 19)));
}
}  // namespace

}  // namespace snakecheck
