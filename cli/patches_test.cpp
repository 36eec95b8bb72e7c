// How --fix searches on any puzzle, and which patches it refuses.
#include "cli/testing.h"

namespace snakecheck {
namespace {

class Patches : public CommandLine {
 protected:
  // The rules of the patch, and then the patched text.
  std::string patch_of(const std::string& file, const std::string& text,
                       const std::string& reference, const std::string& format) const {
    write_files({{file, text}, {"right.py", reference}});
    const std::string report = run("check " + file + " --oracle right.py --format '" + format +
                                   "' --fix --fix-for 600s --seed 1 --json")
                                   .out;
    return query(report, "*[h['rule'] for h in j['fix']['hunks']], open(j['fix']['file']).read()");
  }
};

TEST_F(Patches, AnExpressionIsFoundByTheValuesThatItMustTake) {
  EXPECT_THAT(patch_of("a.py", "n = int(input())\nprint(n)\n", "print(sum(range(int(input()))))\n",
                       "n:1..99"),
              testing::StartsWith("value-search "));
}

TEST_F(Patches, TwoMistakesThatEveryCaseMeetsAreMendedInTurn) {
  const std::string patch = patch_of(
      "a.py",
      "n = int(input())\ntwice = n * 2\nprint('Answer', twice + 1)\nprint(n - 1, 'to go')\n",
      "n = input()\nprint('Answer', sum([int(n)] * 2))\nprint(n, 'to go')\n", "n:1..99");
  EXPECT_THAT(patch, HasSubstr("print('Answer', twice)\nprint(n, 'to go')\n"));
}

TEST_F(Patches, LeaveNoDeadCode) {
  // `n == 0` would pass too, and costs less.
  EXPECT_EQ(
      patch_of("a.py", "n = int(input())\nif n == 7:\n    print('lucky', 7)\n    n = 8\nprint(n)\n",
               "print(input())\n", "n:1..99"),
      "remove n = int(input())\nprint(n)\n");
}

TEST_F(Patches, MuchWorkOnAShortInputIsNoHangAndACallGetsItsHeader) {
  const std::string text = R"(#include <stdio.h>
int main(void) {
  int n, rounds = 0;
  scanf("%d", &n);
  while (rounds < 300000) ++rounds;
  double half = n / 2.0;
  printf("%.1f %d\n", half, rounds);
}
)";
  EXPECT_THAT(patch_of("a.c", text, "print(abs(int(input())) * 0.5, 300000)\n", "n:-99..99"),
              testing::AllOf(HasSubstr("#include <math.h>\n"), HasSubstr("fabs(n / 2.0)")));
}

}  // namespace
}  // namespace snakecheck
