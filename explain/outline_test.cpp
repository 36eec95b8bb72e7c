#include "explain/code/outline.h"

#include <gmock/gmock.h>

#include "explain/code/names.h"
#include "explain/fix/schemata.h"

namespace snakecheck::code {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Texts = std::vector<std::string>;

// "KIND@DEPTH FIRST-WORD" for each statement.
Texts statements_of(const Outline& outline) {
  constexpr std::array kKinds{"simple", "declaration", "jump", "branch",
                              "loop",   "definition",  "other"};
  Texts texts;
  for (const Statement& statement : outline.statements) {
    int depth = 0;
    for (const Statement* inner = &statement; outline.block_of(*inner).owner != kNone; ++depth) {
      inner = &outline.statements[outline.block_of(*inner).owner];
    }
    texts.push_back(kKinds[static_cast<int>(statement.kind)] + ("@" + std::to_string(depth)) + " " +
                    std::string(outline.tokens.word(statement.range.first)));
  }
  return texts;
}

Texts conditions_of(const Outline& outline) {
  Texts texts;
  for (const Condition& condition : outline.conditions) {
    texts.push_back(outline.tokens.text(condition.range));
  }
  return texts;
}

Texts tests_of(const Outline& outline) {
  Texts texts;
  for (const Range test : outline.tests) texts.push_back(outline.tokens.text(test));
  return texts;
}

// The variables that can be used at the first token that is `word`.
Texts variables_at(const Outline& outline, std::string_view word) {
  int place = 0;
  while (outline.tokens.word(place) != word) ++place;
  const Names names(outline);
  std::vector<std::string> scalars;
  for (const auto& [name, scope] : outline.scopes) {
    if (names.is_scalar(name) && scope.holds(place)) scalars.push_back(name);
  }
  scalars.erase(std::unique(scalars.begin(), scalars.end()), scalars.end());
  return scalars;
}

const std::string kInC = R"(int f(int n) { /* 뱀 */
  int a = 0, b;
  while (n > 0) {
    if (n % 2) a += n; else break;
    for (int i = 0; i < n; ++i) b = i == 3 ? 1 : 0;
  }
  return a;
}
)";

// The same function in each language with braces.
void expect_function(const Outline& outline, const Texts& statements) {
  EXPECT_EQ(statements_of(outline), statements);
  EXPECT_THAT(conditions_of(outline), ElementsAre("n > 0", "n % 2", "i < n"));
  EXPECT_THAT(tests_of(outline), ElementsAre("i == 3"));
  EXPECT_THAT(variables_at(outline, "?"), ElementsAre("a", "b", "i", "n"));
  EXPECT_THAT(variables_at(outline, "return"), ElementsAre("a", "b", "n"));
  ASSERT_EQ(outline.guards.size(), 1U);
  EXPECT_EQ(outline.guards[0].line, 3);
  EXPECT_EQ(outline.tokens.text().substr(outline.guards[0].offset - 3, 3), ") {");
}

TEST(Outline, OfC) {
  expect_function(Outline({"f.c", kInC, {}}),
                  {"definition@0 int", "declaration@1 int", "loop@1 while", "branch@2 if",
                   "simple@3 a", "jump@3 break", "loop@2 for", "simple@3 b", "jump@1 return"});
}

TEST(Outline, OfJava) {
  expect_function(Outline({"f.java", "import java.util.*; class A { " + kInC + "}", {}}),
                  {"other@0 import", "definition@0 class", "definition@1 int", "declaration@2 int",
                   "loop@2 while", "branch@3 if", "simple@4 a", "jump@4 break", "loop@3 for",
                   "simple@4 b", "jump@2 return"});
}

TEST(Outline, OfJavaScriptWithoutSemicolons) {
  const std::string text = R"(function f(n) { /* 뱀 */
  let a = 0, b
  while (n > 0) {
    if (n % 2) a += n; else break
    for (let i = 0; i < n; ++i) b = i == 3 ? 1 : 0
  }
  return a
})";
  expect_function(Outline({"f.js", text, {}}),
                  {"definition@0 function", "declaration@1 let", "loop@1 while", "branch@2 if",
                   "simple@3 a", "jump@3 break", "loop@2 for", "simple@3 b", "jump@1 return"});
}

TEST(Outline, OfPython) {
  const std::string text = R"(import os
def f(a):
    """뱀"""
    while a < (1 +
               2):
        if a: b = "뱀"; c = [x for x in os.argv if x != b]
        elif not a:
            break
    return 7
print(8)
)";
  const Outline outline({"f.py", text, {}});
  EXPECT_THAT(statements_of(outline),
              ElementsAre("other@0 import", "definition@0 def", "other@1 \"\"\"뱀\"\"\"",
                          "loop@1 while", "branch@2 if", "simple@3 b", "simple@3 c", "jump@3 break",
                          "jump@1 return", "simple@0 print"));
  EXPECT_THAT(conditions_of(outline), ElementsAre("a < (1 +\n               2)", "a", "not a"));
  EXPECT_THAT(tests_of(outline), ElementsAre("x != b"));
  EXPECT_THAT(variables_at(outline, "!="), ElementsAre("a", "b", "c", "x"));
  EXPECT_THAT(variables_at(outline, "7"), ElementsAre("a", "b", "c"));
  EXPECT_THAT(variables_at(outline, "8"), ElementsAre());
}

fix::Candidate replacing(const std::string& old_text, const std::string& new_text) {
  const auto begin = static_cast<int>(kInC.find(old_text));
  return {{{begin, begin + static_cast<int>(old_text.size()), new_text}}, 1};
}

TEST(Schemata, ALoopWithoutBracesTicksInItsCondition) {
  for (const char* file : {"a.c", "a.js"}) {
    const std::string start = file == std::string("a.c") ? "int" : "function";
    const Outline outline({file, start + " f(n) { while (n) n--; }\n", {}});
    const Variants& language = find_language(file)->variants;
    EXPECT_THAT(fix::edited(outline.tokens.text(), fix::guard_edits(outline, language)),
                HasSubstr("while ( " + std::string(language.tick) + "(1),n)"));
  }
}

TEST(Schemata, PutsVariantsBehindSwitchesAndDropsThoseThatDoNotCompile) {
  const Outline outline({"f.c", kInC, {}});
  const Variants language{.choice = "choice"};
  fix::Schemata board(outline, language);
  const auto bound = board.add(replacing("n > 0", "n >= 0"));
  const auto broken = board.add(replacing("a += n", "a += missing"));
  EXPECT_FALSE(board.can_hold(replacing("int f", "long f")));
  EXPECT_EQ(board.add(replacing("n > 0", "n >= 0")), bound);

  const std::string& text = board.text();
  EXPECT_THAT(text, HasSubstr("== 1 ? (n >= 0) :"));
  const auto line = 1 + std::count(text.begin(), text.begin() + text.find("missing"), '\n');
  EXPECT_TRUE(board.drop_errors(kCopyName + ".c:" + std::to_string(line) + ":9: error: no"));
  EXPECT_TRUE(board.has(bound));
  EXPECT_FALSE(board.has(broken));
  EXPECT_THAT(board.text(), testing::Not(HasSubstr("missing")));
  EXPECT_NE(board.choice(bound, 7), board.choice({}, 7));
}

}  // namespace
}  // namespace snakecheck::code
