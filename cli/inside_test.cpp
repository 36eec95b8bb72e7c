// What goes wrong inside a solution, and patches for several mistakes.
#include "cli/testing.h"
#include "puzzles/snake/advice.h"
#include "puzzles/snake/faults/faults.h"
#include "runner/testing.h"

namespace snakecheck {
namespace {

class Inside : public CommandLine {
 protected:
  std::string divergence_of(const std::string& name, const Edits& slips) const {
    os::write_file(at(name), solution(name, slips));
    return query(run("check " + name + " --seed 1 --no-sanitize --no-remembered --json").out,
                 "j['divergence']['second'], j['divergence']['why']");
  }
};

const Edits::value_type kUnmarkedStart{"    grid[1][1] = 2\n", ""};

TEST_F(Inside, NamesTheFirstWrongVariableInEachLanguage) {
  EXPECT_EQ(divergence_of("right.py", {kUnmarkedStart}),
            "0 grid[1][1] is 0, but that cell is body");
  EXPECT_EQ(divergence_of("right.java", {{"? 1 : 3", "? 1 : 2"}}),
            "1 heading is 2, but the snake is heading up, which is 3");
  EXPECT_EQ(divergence_of("right.js", {{"head % 128 < 1", "head % 128 < 0"}}),
            "4 its game goes on, but the true snake hits the wall at (2,0)");
  if (!os::find_program("gdb")) GTEST_SKIP() << "C and C++ need gdb";
  EXPECT_EQ(divergence_of("right.cpp", {{"  grid[1][1] = 2;\n", ""}}),
            "0 grid[1][1] is 0, but that cell is body");
  EXPECT_EQ(divergence_of("right.c", {{"row > n", "row >= n"}}),
            "2 its game ends, but the true snake survives this second");
}

TEST_F(Inside, NumbersATrueCellAsThePuzzleDoesAndAsTheSolutionDoes) {
  const Edits from_zero{{"grid[row][column] = 1", "grid[row - 1][column - 1] = 1"},
                        {"[(1, 1)]", "[(0, 0)]"},
                        {"grid[1][1] = 2", "grid[0][0] = 2"},
                        {"= 1, 1, 0, 1", "= 0, 0, 0, 1"},
                        {"0 < row <= n and 0 < column <= n", "-1 <= row < n and 0 <= column < n"}};
  EXPECT_THAT(divergence_of("right.py", from_zero),
              testing::EndsWith("hits the wall at (0,2), which the solution numbers (-1,1)"));
}

TEST_F(Inside, NamesALineOfTheLoopAndNotOfAHelperThatItCalls) {
  const Edits slips{{"public class Main {\n",
                     "class Cell {\n  int at;\n  Cell(int at) {\n    this.at = at;\n  }\n}\n"
                     "public class Main {\n"},
                    {"body.add(129)", "body.add(new Cell(129).at)"},
                    {"body.addFirst(head)", "body.addFirst(new Cell(head).at)"},
                    {" || body.contains(head)", ""}};
  os::write_file(at("Main.java"), solution("right.java", slips));
  const Printed printed = run("check Main.java --seed 1 --no-sanitize --no-remembered");
  EXPECT_THAT(printed.out,
              testing::ContainsRegex("its game goes on[^\n]*\n +[0-9]+ +body.addFirst"));
}

TEST_F(Inside, AMistakeThatShowsInTheLearningGamesStillNamesItsVariable) {
  EXPECT_THAT(divergence_of("right.py", {{"grid[y][x] = 0", "grid[y][x] = 2 if now == 9 else 0"}}),
              testing::MatchesRegex(R"(9 grid\[[0-9]+\]\[[0-9]+\] is 2, but .*)"));
}

TEST_F(Inside, ACounterThatWrapsIsNoWrongClock) {
  const Edits slips{{"    for now", "    slot = 0\n    for now"},
                    {"        if not (",
                     "        slot = (slot + 1) % 50\n        if now == 60:\n"
                     "            row = 0\n        if not ("}};
  EXPECT_EQ(divergence_of("right.py", slips),
            "60 its game ends, but the true snake survives this second");
}

TEST_F(Inside, SaysNothingOfAProgramWithNoSnake) {
  os::write_file(at("constant.py"), "for second in range(9):\n    pass\nprint(9)\n");
  EXPECT_EQ(query(run("check constant.py --seed 1 --json").out, "j['verdict'], j['divergence']"),
            "wrong-answer None");
}

TEST_F(Inside, OnlyAProgramThatNamesNoTurnMaySolveAnotherPuzzle) {
  os::write_file(at("sum.py"), "print(int(input()) + 7)\n");
  EXPECT_THAT(run("check sum.py --seed 1").out, HasSubstr("another puzzle"));
  os::write_file(at("start.py"), "turns = {'L': -1, 'D': 1}\nprint(int(input()) + 7)\n");
  EXPECT_THAT(run("check start.py --seed 1").out, Not(HasSubstr("another puzzle")));
}

TEST_F(Inside, TryDrawsItsSnakeAndShowsChosenVariables) {
  os::write_file(at("wrong.py"), solution("right.py", {kUnmarkedStart}));
  os::write_file(at("bite.in"), "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n");
  EXPECT_THAT(run("try wrong.py --input bite.in").out,
              HasSubstr("  1  #  >  *  #       1  #  .  .  #\n"));
  EXPECT_EQ(query(run("try wrong.py --input bite.in --watch row,now --at 15 --json").out,
                  "*[w['values']['row'] for w in j['watched']]"),
            "1 1 2 2 1");
  EXPECT_THAT(run("try wrong.py --input bite.in --watch rwo").err, HasSubstr("row"));
}

TEST_F(Inside, MendsThreeMistakesAndNamesEach) {
  os::write_file(at("wrong.py"),
                 solution("right.py", {kUnmarkedStart, {"10001", "1001"}, {"\"D\"", "\"L\""}}));
  EXPECT_EQ(query(run("check wrong.py --fix-for 10m --seed 1 --json").out,
                  "len(j['fix']['hunks']), *[name in str(j['fix']['hunks']) for name in "
                  "('start-unmarked', 'sides-swapped')]"),
            "3 True True");
}

TEST_F(Inside, APhantomCellIsNoPatch) {
  os::write_file(at("wrong.py"), R"(n = int(input())
apples = {tuple(map(int, input().split())) for _ in range(int(input()))}
turns = dict(input().split() for _ in range(int(input())))
body = [(1, 1)]
taken = {(1, 1)}
down, right, now = 0, 1, 0
while True:
    now += 1
    head = (body[-1][0] + down, body[-1][1] + right)
    if min(head) < 1 or max(head) > n or head in taken:
        break
    body.append(head)
    taken.add(head)
    if head not in apples:
        body.pop(0)
        taken.discard(body[0])
    apples.discard(head)
    if str(now) in turns:
        down, right = (right, -down) if turns[str(now)] == 'D' else (-right, down)
print(now)
)");
  const std::string copy =
      query(run("check wrong.py --fix-for 10m --seed 1 --json").out, "j['fix']['file']");
  EXPECT_THAT(os::read_file(copy), HasSubstr("taken.discard(body[0])\n        body.pop(0)"));
}

TEST(Advice, EveryPlantedFaultHasTwoSentences) {
  for (const Fault& fault : faults())
    EXPECT_THAT(std::string(snake::advice_on(fault.name)), testing::MatchesRegex(".+\\. .+\\."))
        << fault.name;
}

}  // namespace
}  // namespace snakecheck
