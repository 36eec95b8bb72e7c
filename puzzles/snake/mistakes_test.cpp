#include "explain/mistakes.h"

#include <gmock/gmock.h>

#include "puzzles/snake/code_runner.h"
#include "puzzles/snake/testing.h"
#include "search/check.h"

namespace snakecheck {
namespace {

using Names = std::vector<std::string>;

Names mistakes_of(const Subject& subject) {
  search::SystemUnderTest code = harmless(subject);
  search::Result result =
      search::check(code, 1, 2500, {.minimize = {.budget = Budget{2000, 0, 0}}});
  EXPECT_NE(result.verdict(), Verdict::pass);
  const std::optional<Diagnosis> diagnosis = name_mistake(code, result, kForever);
  if (!diagnosis) return {};
  Names names;
  for (const search::Mistake& mistake : diagnosis->mistakes) names.push_back(mistake.name);
  return names;
}

TEST(Mistakes, AreNamedOnlyWhereEveryAnswerMatches) {
  for (const char* name :
       {"start-unmarked", "apple-stays", "tail-moves-first", "turn-table-too-small"}) {
    EXPECT_EQ(mistakes_of(find_fault(name)->subject()), Names{name});
  }
  EXPECT_EQ(mistakes_of(answering([](const Case& game) {
              return find_fault("apple-stays")->run(game).answer + (game.board_side == 100 ? 1 : 0);
            })),
            Names{});
}

TEST(Mistakes, ThatBehaveAlikeAreAllNamed) {
  EXPECT_EQ(mistakes_of(find_fault("never-grows")->subject()),
            (Names{"no-self-collision", "never-grows", "cells-compared-by-identity"}));
  EXPECT_THAT(mistakes_of(find_fault("sides-swapped")->subject()),
              testing::Contains("sides-swapped"));
}

}  // namespace
}  // namespace snakecheck
