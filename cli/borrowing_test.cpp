// What --fix learns from the reference and the expected output.
#include "cli/testing.h"

namespace snakecheck {
namespace {

class Borrowing : public CommandLine {
 protected:
  Borrowing() {
    write_files({{"right.py", R"(n, k = map(int, input().split())
total = 0
for i in range(1, n + 1):
    if i % 7 == 0 and i > k * 3:
        total += i * i
    else:
        total += i
print('Total:', total)
)"},
                 {"class/kim.py", R"(count, least = map(int, input().split())
s = 0
for j in range(1, count + 1):
    if j % 7 == 0:
        s += j * j
    else:
        s += j
print('Total:', s)
)"}});
  }

  const std::string kFix =
      " --oracle right.py --format 'n:1..20 k:0..5' --fix-for 20s --seed 1 --json";
};

TEST_F(Borrowing, AConditionComesInTheStudentsOwnNames) {
  const std::string report = run("check class/kim.py" + kFix).out;
  EXPECT_THAT(query(report, "j['fix']['patch']"),
              HasSubstr("+    if j % 7 == 0 and j > least * 3:"));
  EXPECT_EQ(query(report, "*[hunk['rule'] for hunk in j['fix']['hunks']]"), "borrow-condition");
  EXPECT_EQ(query(report, "j['divergence']['variable'], j['divergence']['line']"), "s 5");
}

TEST_F(Borrowing, AStudentsPageHasNothingOfTheReferenceUnlessTheTeacherAsks) {
  ASSERT_EQ(run("check class --feedback pages" + kFix).code, 1);
  EXPECT_THAT(os::read_file(at("pages/kim.html")), Not(HasSubstr("least * 3")));
  ASSERT_EQ(run("check class --feedback pages --borrow" + kFix).code, 1);
  EXPECT_THAT(os::read_file(at("pages/kim.html")), HasSubstr("least * 3"));
}

TEST_F(Borrowing, APromptAndAMisspeltTextAreMended) {
  write_files({{"a.py", "n = int(input('n? '))\nprint('even' if n % 2 == 0 else 'odd')\n"},
               {"b.py", "print('Odd' if int(input()) % 2 else 'Even')\n"}});
  EXPECT_EQ(query(run("check a.py --oracle b.py --format 'n:1..99' --fix --seed 1 --json").out,
                  "open(j['fix']['file']).read()"),
            "n = int(input())\nprint('Even' if n % 2 == 0 else 'Odd')\n");
}

}  // namespace
}  // namespace snakecheck
