#include "explain/code/outline.h"

#include <gmock/gmock.h>

#include "explain/fix/switchboard.h"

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

const std::string kInC =
    "int f(int n) {\n  int a = 0;\n  while (n > 0) {\n    if (n % 2) a += n; else break;\n    "
    "--n;\n"
    "  }\n  return a;\n}\n";

TEST(Outline, OfBraces) {
  const Outline outline({kInC, "c"});
  EXPECT_THAT(statements_of(outline),
              ElementsAre("definition@0 int", "declaration@1 int", "loop@1 while", "branch@2 if",
                          "simple@3 a", "jump@3 break", "simple@2 --", "jump@1 return"));
  EXPECT_THAT(conditions_of(outline), ElementsAre("n > 0", "n % 2"));
  EXPECT_EQ(outline.guards.size(), 1U);
}

TEST(Outline, OfIndents) {
  const Outline outline(
      {"import os\nwhile a < (1 +\n    2):\n    if a: b = 1; c = 2\n    else:\n        break\n",
       "python"});
  EXPECT_THAT(statements_of(outline), ElementsAre("other@0 import", "loop@0 while", "branch@1 if",
                                                  "simple@2 b", "simple@2 c", "jump@2 break"));
  EXPECT_THAT(conditions_of(outline), ElementsAre("a < (1 +\n    2)", "a"));
}

fix::Candidate replacing(const std::string& old_text, const std::string& new_text) {
  const auto begin = static_cast<int>(kInC.find(old_text));
  return {{{begin, begin + static_cast<int>(old_text.size()), new_text}}, 1};
}

TEST(Switchboard, PutsVariantsBehindSwitchesAndDropsThoseThatDoNotCompile) {
  const Outline outline({kInC, "c"});
  const Variants language{.choice = "choice"};
  fix::Switchboard board(outline, language);
  const auto bound = board.add(replacing("n > 0", "n >= 0")).value();
  const auto broken = board.add(replacing("a += n", "a += missing")).value();
  EXPECT_FALSE(board.add(replacing("int f", "long f")));
  EXPECT_EQ(board.add(replacing("n > 0", "n >= 0")), bound);

  const std::string text = board.text();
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
