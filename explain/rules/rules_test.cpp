#include <set>

#include <gmock/gmock.h>

#include "explain/fix/edit_chain.h"
#include "explain/rules/table.h"

namespace snakecheck::fix {
namespace {

// The rest of a program, around an example.
struct Frame {
  const char* file;
  const char* start;
  const char* end;
};

constexpr Frame kPython{"a.py", "a = [3]\nn = m = i = 0\n", "\nprint(a[n], m)\n"};
constexpr Frame kPythonLoop{"a.py", "a = [3]\nn = m = i = 0\nwhile n < 9:\n    ",
                            "\nprint(a[n], m)\n"};
constexpr Frame kC{"a.c", "int a[9], n;\nint main() {\n  int i = 1;\n  ", "\n}\n"};
constexpr Frame kCFile{"a.c", "", "\n"};
constexpr Frame kCppFile{"a.cpp", "", "\n"};
constexpr Frame kJavaClass{"Main.java", "class Main {\n  ", "\n}\n"};
constexpr Frame kJavaScript{"a.js", "const a = [2, 10];\nlet n = a[0];\n", "\n"};

struct Example {
  std::string_view rule;
  Frame frame;
  std::string before;
  std::string after;
  std::size_t most_candidates = 30;
  Mismatch outputs{};
  std::string reference{};  // Statements in C, where x and y are the counterparts of n and i.
};

const std::vector<Example> kExamples{
    {"separator", kJavaScript, "n = `${n}${a[1]}`;", "n = `${n},${a[1]}`;"},
    {"separator", kPython, "m = str(n) + str(i)", "m = str(n) + ',' + str(i)"},
    {"separator", kPython, "m = f'{n}{i}'", "m = f'{n},{i}'"},
    {"separator", kJavaScript, "n = n + '' + a[1];", "n = n + ',' + a[1];"},
    {"whole-number", kPython, "n = int(a[0])", "n = int(a.split()[0])"},
    {"whole-number", kJavaClass, "int f(String s) { return s.charAt(0) - '0'; }",
     R"(int f(String s) { return Integer.parseInt(s.split(" ")[0]); })"},
    {"swap-choices", kC, "n = i == 1 ? 2 : 3;", "n = i == 1 ? 3 : 2;"},
    {"other-count", kC, "for (; i < n;) for (int j = 0; j < i; ++j) {}",
     "for (; i < n;) for (int j = 0; j < n; ++j) {}"},
    {"drop-one", kPython, "a[n - 1][m - 1] = 2", "a[n][m] = 2"},
    {"other-end-of-list", kJavaScript, "a.splice(n);", "a.splice(n, 1);"},
    {"remaining-count", kPython, "for j in range(m):\n    i += 1",
     "for j in range(m - i):\n    i += 1"},
    {"remaining-count", kC, "for (int j = 0; j < n; ++j) { i++; }",
     "for (int j = i; j < n; ++j) { i++; }"},
    {"near-idiom", kPython, "a = list(map(int, a))", "a = tuple(map(int, a))"},
    {"near-idiom", kC, "n = abs(i - 1) % 4;", "n = (i - 1 + 4) % 4;"},
    {"other-holder", kPython, "a[m.r][i] = 2", "a[m.r][m.i] = 2"},
    {"negative-index", kPythonLoop, "m = a[n][i]",
     "if n < 0 or i < 0:\n        break\n    m = a[n][i]"},
    {"shared-condition", kPythonLoop, "n += 1\n    if a[i]:\n        m = 2",
     "if not a[i]:\n        n += 1\n    if a[i]:\n        m = 2"},
    {"test-flag", kPythonLoop, "for j in a:\n        m = True\n        break",
     "for j in a:\n        m = True\n        break\n    if m:\n        break"},
    {"use-up-item", kPythonLoop, "if (n, m) not in a:\n        i = 2",
     "if (n, m) not in a:\n        i = 2\n    else:\n        a.remove((n, m))"},
    {"other-end-of-range", kC, "if (i < n) i = 2;", "if (i <= n) i = 2;"},
    {"drop-one", kPython, "i = n - 1", "i = n"},
    {"larger-number", kPython, "n = 100", "n = 500"},
    {"larger-equal-numbers", kCFile, "int a[100][100];", "int a[101][101];"},
    {"other-letter", kPython, "i = n == 'L'", "i = n == 'R'"},
    {"swap-letters", kPython, "a = {'L': 1, 'R': 2}", "a = {'R': 1, 'L': 2}"},
    {"number-by-one", kPython, "i = 7", "i = 8"},
    {"smallest-number", kPython, "i = 1", "i = -1"},
    {"other-number", kPython, "i = n + 1", "i = n + 3"},
    {"other-brackets", kPython, "a.append([n, i])", "a.append((n, i))"},
    {"near-word", kPython, "n = min(n, i)", "n = max(n, i)"},
    {"related-word", kPython, "n = i", "n += i"},
    {"swap-items", kPython, "r = [0, 0, 1, -1]\nc = [1, -1, 0, 0]",
     "r = [0, 1, 0, -1]\nc = [1, 0, -1, 0]"},

    {"add-one", kC, "for (int j = i; j < n; ++j) {}", "for (int j = i + 1; j < n; ++j) {}"},
    {"drop-operand", kPython, "n = i + m", "n = i"},
    {"further-operand", kPython, "n = i", "n = i - m"},
    {"puzzle's-bound", kC, "while (i < n * n) ++i;", "while (i < 501) ++i;"},
    {"puzzle's-bound-for-name", kC, "while (i < n) ++i;", "while (i < 501) ++i;"},
    {"wrap-value", kC, "n = i + 1;", "n = (i + 1) % 7;"},
    {"wrap-value", kC, "n--;", "n = (n - 1 + 7) % 7;"},
    {"wrap-index", kC, "n = a[i];", "n = a[i % 7];"},
    {"positive-remainder", kC, "i = i % n;", "i = (i % n + n) % n;"},
    {"other-corner", kPython, "a[0][0] = 2", "a[1][1] = 2"},
    {"swap-arguments", kPython, "a.append((n, i))", "a.append((i, n))"},
    {"shift-arguments", kPython, "a[n][i] = 2", "a[n - 1][i - 1] = 2"},

    {"sibling-variable", kPython, "i = a[n]", "i = a[m]"},
    {"swap-siblings", kPython, "r = n\nc = m", "r = m\nc = n"},
    {"other-cell", kPython, "a[n][m] = a[i][n]", "a[i][n] = a[i][n]"},
    {"swap-variables", kPython, "m = i - n", "m = n - i"},
    {"other-owner", kPython, "b = a\nb.pop()\na.pop()", "b = a\na.pop()\na.pop()"},
    {"other-variable", kC, "a[i] = 2;", "a[n] = 2;"},
    {"variable-for-number", kC, "a[i] = 2;", "a[i] = n;"},

    {"endless-loop", kC, "while (n) --i;", "while (1) --i;"},
    {"drop-term", kC, "if (i > 0 && n) i = 2;", "if (n) i = 2;"},
    {"negate-term", kC, "if (!n) i = 2;", "if (n) i = 2;"},
    {"reorder-terms", kC, "if (a[i] || i < 0) i = 2;", "if (i < 0 || a[i]) i = 2;"},
    {"invert-guard", kPython, "i = a and a.pop() != n", "i = not a or a.pop() != n"},
    {"group-terms", kC, "if (i && n || a[0]) i = 2;", "if (i && (n || a[0])) i = 2;"},
    {"test-for-leftovers", kPython, "def f():\n    a.pop()\n    return True",
     "def f():\n    a.pop()\n    return not a"},
    {"further-bound", kC, "if (i > n || a[i]) i = 2;", "if (i < 0 || i > n || a[i]) i = 2;"},
    {"second-bound", kC, "if (a[i]) i = 2;", "if (i >= 0 && a[i]) i = 2;"},
    {"further-comparison", kC, "if (n < 0 || a[i]) i = 2;", "if (i > n || n < 0 || a[i]) i = 2;"},
    {"repeat-term", kPythonLoop, "if i: m = 1", "if n < 9 and i: m = 1"},
    {"new-if", kPythonLoop, "m = 1", "if n < 9:\n        m = 1"},
    {"guard", kPython, "i = a[0] == n", "i = a and a[0] == n"},
    {"guard-by-variable", kC, "if (a[i] == 2) i = 2;", "if (i < n && a[i] == 2) i = 2;"},
    {"guard-statement", kPythonLoop, "a.pop()", "if a:\n        a.pop()"},

    {"number-from-text", kPython, "a[n] = 1", "a[int(n)] = 1"},
    {"conversion", kPython, "i = n in a", "i = tuple(n) in a"},
    {"cast", kC, "n = i * i % 7;", "n = (long long)i * i % 7;"},
    {"drop-call", kJavaScript, "n = Math.abs(n - 1) % 4;", "n = (n - 1) % 4;"},
    {"wider-type", kCFile, "static char seen[9];", "static int seen[9];"},
    {"initial-value", kC, "int sum;", "int sum = 0;"},

    {"extreme-start", kPython, "best = 0", "best = -10**18"},
    {"answer-for-none", kPython, "best = 10**9\nprint(best)",
     "best = 10**9\nprint(-1 if best == 10**9 else best)"},
    {"keep-value", kPythonLoop, "i = n", "i = max(i, n)"},
    {"swap-loops", kPython, "for i in a:\n for j in b:\n  for k in c: a[i] = a[k]",
     "for k in c:\n for j in b:\n  for i in a: a[i] = a[k]"},
    {"reverse-loop", kPython, "for i in range(m, n + 1): a[i] += a[i - m]",
     "for i in range(n, m - 1, -1): a[i] += a[i - m]"},
    {"reverse-loop", kC, "for (i = 1; i < n; i++) a[i] = a[i - 1];",
     "for (i = n - 1; i >= 1; i--) a[i] = a[i - 1];"},
    {"start-at-variable", kC, "for (int j = 0; j < n; j++) {}",
     "for (int j = i + 1; j < n; j++) {}"},
    {"last-stretch", kPython, "for m in a:\n    while n < m:\n        step()",
     "for m in a:\n    while n < m:\n        step()\nwhile True:\n    step()"},
    {"last-stretch", kC, "for (;;) {\n    while (n && i < 5) n = f();\n  }",
     "for (;;) {\n    while (n && i < 5) n = f();\n  }\n  while (n) {\n    n = f();\n  }"},
    {"condition-as-guard", kPython, "while a:\n    if a[0] == n: a.pop()",
     "while True:\n    if a and a[0] == n: a.pop()"},

    {"remove-statement", kPythonLoop, "n += 1\n    i += n", "i += n"},
    {"move-within-block", kPythonLoop, "n += 1\n    i += n", "i += n\n    n += 1"},
    {"move-between-blocks", kPythonLoop, "i += 1\n    if m:\n        n += 1",
     "if m:\n        n += 1\n        i += 1"},
    {"move-outside-loops", kPython, "n += 1\ni += n", "i += n\nn += 1"},
    {"other-indent", kPythonLoop, "n += 1\n    i += n", "n += 1\ni += n"},
    {"remove-condition", kPython, "if m:\n    n += 1", "n += 1"},
    {"other-repetition", kPython, "if n > 9: n -= 9", "while n > 9: n -= 9"},
    {"missing-else", kC, "if (i) i = 0;\n  if (i == 0) i = 1;",
     "if (i) i = 0;\n  else if (i == 0) i = 1;"},
    {"missing-else", kPython, "if m: i -= 1\ni += 1", "if m: i -= 1\nelse:\n    i += 1"},
    {"break-after-case", kC, "switch (n) { case 0: i = 2; case 1: i = 3; }",
     "switch (n) { case 0: i = 2; break; case 1: i = 3; }"},

    {"copy-from-twin", kPythonLoop, "n += 1\n    i = 2\nwhile n < 20:\n    n += 1",
     "n += 1\n    i = 2\nwhile n < 20:\n    n += 1\n    i = 2"},
    {"copy-before-loop", kPython, "while n:\n    a[n][m] = 2",
     "a[0][0] = 2\nwhile n:\n    a[n][m] = 2"},
    {"opposite-before-loop", kPython, "while n:\n    a.remove(n)",
     "a.add(n)\nwhile n:\n    a.remove(n)"},
    {"opposite-before-loop", kPython, "while n:\n    a.pop()", "a.pop()\nwhile n:\n    a.pop()"},
    {"copy-in-branch", kPythonLoop, "a[n][m] = 2\n    if i:\n        f(i, n)",
     "a[n][m] = 2\n    if i:\n        f(i, n)\n        a[i][n] = 0"},
    {"copy-anywhere", kPythonLoop, "a[n][m] = 2\n    f(i, n)",
     "a[n][m] = 2\n    f(i, n)\n    a[i][n] = 0", 70},

    {"use-up-item", kPythonLoop, "if n not in a:\n        f()",
     "if n not in a:\n        f()\n    else:\n        a.remove(n)"},
    {"use-up-item", kC, "while (n) if (a[i] == n) n = 2;",
     "while (n) if (a[i] == n) { n = 2; i++; }"},
    {"clear-cell", kPythonLoop, "b = a\n    b[n][m] = 1\n    a.pop()",
     "b = a\n    b[n][m] = 1\n    row, column = a.pop()\n    b[row][column] = 0"},
    {"copy-before-continue", kPythonLoop, "if m:\n        continue\n    n += 1",
     "if m:\n        n += 1\n        continue\n    n += 1"},
    {"missing-jump", kPythonLoop, "if m:\n        i = n", "if m:\n        i = n\n        break"},
    {"reset", kPython, "s = 0\nfor i in a:\n    s += i",
     "s = 0\nfor i in a:\n    s = 0\n    s += i"},
    {"repeat-after-loop", kPythonLoop, "if m:\n        a.append(i)",
     "if m:\n        a.append(i)\na.append(i)"},
    {"missing-sort", kPython, "for i in a: n += i", "a.sort()\nfor i in a: n += i"},

    {"compare-contents", kJavaClass, "boolean f(String s) { return s != \"L\"; }",
     "boolean f(String s) { return !s.equals(\"L\"); }"},
    {"equals-method", kJavaClass, "int r;\n  boolean f(List<Main> a) { return a.contains(this); }",
     "int r;\n  boolean f(List<Main> a) { return a.contains(this); }\n  @Override\n"
     "  public boolean equals(Object other) {\n      return other instanceof Main && r == ((Main) "
     "other).r;\n  }"},
    {"equality-test", kC, "if (i = n) i = 2;", "if (i == n) i = 2;"},
    {"equality-test", kPython, "a[n] == 0", "a[n] = 0"},
    {"simultaneous-assignment", kPython, "n = -m\nm = n", "n, m = -m, n"},
    {"separate-rows", kPython, "a = [[0] * n] * (m + 1)", "a = [[0] * n for _ in range((m + 1))]"},
    {"copy-list", kJavaScript, "const b = a;", "const b = [...a];"},
    {"reference", kCppFile, "void f(Cell c) { c.row += 1; }", "void f(Cell &c) { c.row += 1; }"},
    {"unhide-variable", kC, "if (n) { int i = 2; }", "if (n) { i = 2; }"},
    {"skip-blanks", kC, "scanf(\"%d%c\", &n, &c);", "scanf(\"%d %c\", &n, &c);"},
    {"deeper-recursion", kPython, "def f(n):\n    f(n - 1)",
     "import sys\nsys.setrecursionlimit(10**6)\ndef f(n):\n    f(n - 1)"},
    {"number-trap", kJavaScript, "a.sort();", "a.sort((a, b) => a - b);"},

    {"other-end-of-list", kPython, "a.pop()", "a.pop(0)"},
    {"other-slice", kPython, "i = n in a[:-1]", "i = n in a"},
    {"other-keyword", kPython, "if n: i = 1\nelif m: i = 2", "if n: i = 1\nif m: i = 2"},
    {"other-grouping", kC, "n = i + 1 % 4;", "n = (i + 1) % 4;"},
    {"other-rounding", kC, "n = i / n;", "n = (i + n - 1) / n;"},
    {"nonnegative-difference", kPython, "i += n - m", "i += abs(n - m)"},
    {"other-order", kPython, "a.sort(key=lambda x: x[1])", "a.sort(key=lambda x: (x[1], x[0]))"},
    {"best-entry", kPython, "print(a[n - 1])", "print(max(a))"},
    {"stray-semicolon", kC, "for (; i < n; ++i); ++n;", "for (; i < n; ++i) ++n;"},
    {"plain-input", kC, R"(scanf("%d,%d", n, &i);)", R"(scanf("%d %d", &n, &i);)"},
    {"remove-prompts",
     kC,
     "puts(\"Enter n\");\n  printf(\"%d\", n);",
     "printf(\"%d\", n);",
     1,
     {"Enter n\n3", "3"}},
    {"remove-prompts", kPython, "n = input('n? ')", "n = input()", 1, {"n? 3", "3"}},
    {"nearest-texts",
     kPython,
     "print('yes' if n else 'no')",
     "print('Yes' if n else 'No')",
     1,
     {"yes\nno", "Yes\nNo"}},
    {"nearest-texts",
     kC,
     R"(printf("%f is even.\n", n);)",
     R"(printf("%.2f is even\n", n);)",
     1,
     {"4.000000 is even.", "4.00 is even"}},
    {"expected-precision",
     kJavaClass,
     R"(void f() { out.printf("%f", 1.0); })",
     R"(void f() { out.printf("%.3f", 1.0); })",
     1,
     {"1.000000", "1.000"}},
    {"expected-text",
     kC,
     R"(printf("%d is zero", n);)",
     R"(printf("none");)",
     30,
     {"0 is zero", "none"}},
    {"expected-text",
     kJavaScript,
     "console.log('#' + n);",
     "console.log('Case ' + n);",
     30,
     {"#2", "Case 2"}},
    {"output-separator", kC, R"(printf("%d", n);)", R"(printf("%d\n", n);)", 30, {"12", "1\n2"}},
    {"output-separator", kPython, "print(a)", "print(*a)", 30, {"[3]", "3"}},
    {"borrow-condition",
     kPython,
     "if n > 0: i = 1",
     "if n % 2 == 1 and i > 3: i = 1",
     30,
     {},
     "if (x % 2 == 1 && y > 3) y = 1;"},
    {"borrow-test",
     kC,
     "if (n > 0) i = 2;",
     "if (i != 5 && n > 0) i = 2;",
     30,
     {},
     "if (y == 5) return 0;"},
    {"borrow-value",
     kC,
     "i = n * 2;",
     "i = (n + 1) * n;",
     30,
     {},
     "int next = x + 1; y = next * x;"},
    {"borrow-value", kPython, "i = n * 2", "i = n // 3", 30, {}, "y = x / 3;"},
    {"borrow-two-values",
     kC,
     "n = -i; i = -n;",
     "n = i * 2; i = n * 3;",
     30,
     {},
     "x = y * 2; y = x * 3;"},
    {"borrow-loop",
     kC,
     "for (i = 0; i < 5; ++i) {}",
     "for (i = 2; i * i <= n; ++i) {}",
     30,
     {},
     "for (y = 2; y * y <= x; ++y) {}"},
    {"borrow-statement",
     kC,
     R"(printf("%d", n);)",
     R"(printf("%d %d", i, n);)",
     30,
     {},
     R"(printf("%d %d", y, x);)"},
    {"borrow-missing-statement",
     kC,
     "i = n;",
     "if (n == 1) return 0;\n  i = n;",
     30,
     {},
     "if (x == 1) return 0;"},
};

Lessons lessons_of(const Example& example) {
  if (example.reference.empty()) return {{example.outputs}};
  const code::Outline outline(
      {"reference.c", "int x, y;\nint main() {\n  " + example.reference + "\n}\n", {}});
  return {.model = std::make_shared<Model>(Model{outline, {{"x", {"n"}}, {"y", {"i"}}}})};
}

TEST(Rules, EachMakesItsAfterOfItsBefore) {
  const search::Constants constants{
      .limits = {500}, .loop_bounds = {501}, .moduli = {7}, .letters = "LR"};
  for (const Example& example : kExamples) {
    const auto& [name, frame, before, after, most_candidates, outputs, reference] = example;
    const std::string text = frame.start + before + frame.end;
    const code::Outline outline({frame.file, text, {}});
    const auto rule = std::ranges::find(rules(), name, &Rule::name);
    ASSERT_NE(rule, rules().end()) << name;
    std::set<std::string> texts;
    for (const Change& change : rule->changes_of(Program(outline, constants, lessons_of(example))))
      texts.insert(edited(text, change));
    EXPECT_THAT(texts, testing::Contains(frame.start + after + frame.end)) << name;
    // A rule that offered every edit would have the right one too, and would flood the search.
    EXPECT_LE(texts.size(), most_candidates) << name;
  }
}

TEST(Rules, EachHasAnExample) {
  for (const Rule& rule : rules())
    EXPECT_GT(std::ranges::count(kExamples, rule.name, &Example::rule), 0) << rule.name;
}

TEST(Rules, AreListedCheapestFirst) {
  EXPECT_TRUE(std::ranges::is_sorted(rules(), {}, &Rule::cost));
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
