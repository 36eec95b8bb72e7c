// What is said of a solution's variables must be true, however its loops are arranged.
#include <gmock/gmock.h>

#include "core/text.h"
#include "puzzles/snake/puzzle.h"
#include "puzzles/snake/watch/divergence.h"
#include "runner/opening.h"

namespace snakecheck::snake {
namespace {

const std::string kStart = R"(n = int(input())
apples = [tuple(map(int, input().split())) for _ in range(int(input()))]
as_read = list(apples)
turns = [input().split() for _ in range(int(input()))]
body, numbered, heading, now = [(1, 1)], [0], 0, 0
TURNED = {"D": [1, 2, 3, 0], "L": [3, 0, 1, 2]}
def step():
    global now
    now += 1
    down, right = [(0, 1), (1, 0), (0, -1), (-1, 0)][heading]
    head = (body[-1][0] + down, body[-1][1] + right)
    if head in body or min(head) < 1 or max(head) > n:
        print(now)
        raise SystemExit
    body.append(head)
    numbered.append((head[0] - 1) * n + head[1] - 1)
    if head in apples:
        apples.remove(head)
    else:
        body.pop(0)
        numbered.pop(0)
)";

const std::string kLoopForEachTurn = R"(for second, side in turns:
    while now < int(second):
        step()
    heading = TURNED[side][heading]
while True:
    step()
)";

// What it says of a game, once it has learnt from two of the learning games. Empty for nothing.
std::string statement_on(const std::string& program, const std::string& game,
                         std::size_t first_lesson) {
  const os::ScratchFolder scratch;
  os::write_file(scratch.path() / "a.py", program);
  const std::shared_ptr<Runner> runner =
      open_file(read_source(scratch.path() / "a.py"), {}, search::task_of(*screened_puzzle()));
  const std::vector<Learnt> roles = learn_roles({{learning_games().at(first_lesson), *runner},
                                                 {learning_games().at(first_lesson + 1), *runner}});
  EXPECT_FALSE(roles.empty());
  const auto divergence = first_wrong_variable(roles, {read_case(game), *runner});
  return divergence ? divergence->sentence : "";
}

TEST(Watching, FindsNoWrongVariableInARightProgramWithALoopForEachTurn) {
  for (std::size_t lesson = 0; lesson < learning_games().size(); lesson += 2) {
    for (const char* game :
         {"2 0 2 1 D 2 D", "6 3 1 2 1 3 4 3 1 2 D", "2 1 1 2 5 1 D 2 D 3 D 4 D 5 D"})
      EXPECT_EQ(statement_on(kStart + kLoopForEachTurn, game, lesson), "") << lesson << " " << game;
  }
}

TEST(Watching, DoesNotBlameAListOfApplesThatIsMeantToStay) {
  std::string program = "eaten = set()\n" + kStart + kLoopForEachTurn;
  const std::string meal = "if head in apples:\n        apples.remove(head)";
  program.replace(program.find(meal), meal.size(),
                  "if head in apples and str(head) not in eaten:\n        eaten.add(str(head))");
  EXPECT_EQ(statement_on(program, "2 1 1 2 7 1 D 2 D 3 D 4 D 5 D 6 D 7 D", 0), "");
}

TEST(Watching, NamesTheLineThatMakesALocalVariableAnew) {
  std::string program = kStart + kLoopForEachTurn;
  program.replace(program.find("[(0, 1), (1, 0)"), 0, "(-1, 0) if n == 3 and heading == 1 else ");
  EXPECT_THAT(statement_on(program, "3 0 2 1 D 9 D", 0),
              testing::HasSubstr("at line 10: down is -1"));
}

}  // namespace
}  // namespace snakecheck::snake
