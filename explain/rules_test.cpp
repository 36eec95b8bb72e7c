#include "explain/fix/rules.h"

#include <gmock/gmock.h>

#include "explain/fix/edit_chain.h"

namespace snakecheck::fix {
namespace {

// The text is `start`, then `before` or `after`, then `end`.
struct Example {
  std::string_view rule;
  const char* extension;
  std::string start;
  std::string before;
  std::string after;
  std::string end;
};

const std::string kLoop = "a = [3]\nn = i = 0\nwhile n < 9:\n    ";
const std::string kMain = "int a[9], n;\nint main() {\n  int i = 1;\n  ";

const std::vector<Example> kExamples{
    {"remove-or-move", "py", kLoop, "n += 1\n    i += n", "i += n\n    n += 1", "\n"},
    {"copy-from-twin", "py",
     kLoop + "n += 1\n    if n > i:\n        break\nwhile n < 20:\n    n += 1\n", "",
     "    if n > i:\n        break\n", ""},
    {"copy-with-other-operands", "py", "a = [[0]]\n", "", "a[0][0] = 2\n",
     "for i in range(9):\n    a[i][i] = 2\n"},
    {"other-number", "c", "int a[", "100", "101", "];\n"},
    {"other-word", "py", kLoop + "n = ", "min", "max", "(n, i)\n"},
    {"other-brackets", "py", kLoop + "a.append(", "[n, i]", "(n, i)", ")\n"},
    {"other-letter", "py", kLoop + "i = n == '", "L", "R", "'\n"},
    {"change-condition", "c", kMain + "if (", "i > 0 && n", "n", ") i = 2;\n}\n"},
    {"change-value", "c", kMain + "n = ", "i + 1", "(i + 1) % 7", ";\n}\n"},
    {"change-arguments", "py", kLoop + "a.append((", "n, i", "i, n", "))\n"},
    {"other-variable", "c", kMain + "a[", "i", "n", "] = 2;\n}\n"},
    {"guard", "py", kLoop + "if ", "", "a and ", "a[0] == n:\n        n += 1\n"},
    {"guard", "c", kMain + "if (", "", "i < n && ", "a[i] == 2) i = 2;\n}\n"},
    {"reorder-terms", "c", kMain + "if (", "a[i] || i < 0", "i < 0 || a[i]", ") i = 2;\n}\n"},
    {"further-term", "c", kMain + "if (", "", "i < 0 || ", "i > n || a[i]) i = 2;\n}\n"},
    {"new-if", "py", kLoop, "", "if a:\n        ", "a.pop()\n"},
    {"conversion", "py", kLoop + "a[", "n", "int(n)", "] = 1\n"},
    {"conversion", "c", kMain + "n = ", "", "(long long)", "i * i % 7;\n}\n"},
    {"keep-value", "py", kLoop + "i = ", "n", "max(i, n)", "\n"},
    {"positive-remainder", "c", kMain + "i = ", "i % n", "(i % n + n) % n", ";\n}\n"},
    {"swap-loops", "py", "for ", "i in a:\n for j in b:\n  for k in c",
     "k in c:\n for j in b:\n  for i in a", ":\n   f()\n"},
    {"initial-value", "py", "best = ", "0", "-10**18", "\n"},
    {"drop-call", "js", "const a = [2, 10]", ".sort()", "", ";\n"},
    {"missing-break", "c", kMain + "switch (n) { case 0: i = 2;", "", " break;",
     " case 1: i = 3; }\n}\n"},
    {"wider-type", "c", "static ", "char", "int", " seen[9];\n"},
    {"initial-value", "c", kMain + "int sum", "", " = 0", ";\n}\n"},
};

TEST(Rules, EachMakesItsAfterOfItsBefore) {
  const search::Constants constants{.moduli = {7}, .letters = "LR"};
  for (const Example& example : kExamples) {
    const std::string text = example.start + example.before + example.end;
    const code::Outline outline({std::string("example.") + example.extension, text, {}});
    const auto rule = std::ranges::find(rules(), example.rule, &Rule::name);
    std::vector<std::string> texts;
    for (const Candidate& one :
         rule->edits_of({outline, outline.tokens, code::Names(outline), constants}))
      texts.push_back(edited(text, one.edits));
    EXPECT_THAT(texts, testing::Contains(example.start + example.after + example.end))
        << example.rule;
  }
}

TEST(Rules, EachHasAnExample) {
  for (const Rule& rule : rules())
    EXPECT_GT(std::ranges::count(kExamples, rule.name, &Example::rule), 0) << rule.name;
}

TEST(EditChain, LeavesOutOneLinkUnlessALaterOneBuildsOnIt) {
  const EditChain chain = EditChain("a b c")
                              .with({{{0, 1, "first"}}, {}})
                              .with({{{8, 9, "third"}}, {}})
                              .with({{{6, 7, ""}}, {}});
  EXPECT_EQ(chain.text(), "first  third");
  EXPECT_EQ(chain.without(0)->text(), "a  third");
  EXPECT_EQ(chain.without(1)->text(), "first  c");
  EXPECT_FALSE(chain.with({{{1, 2, "I"}}, {}}).without(0));
}

}  // namespace
}  // namespace snakecheck::fix
