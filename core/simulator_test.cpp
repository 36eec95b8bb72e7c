#include "core/simulator.h"

#include <atomic>
#include <cstdlib>

#include <gtest/gtest.h>

#include "core/testing.h"

namespace {

std::atomic<int> allocations = 0;

}  // namespace

void* operator new(std::size_t size) {
  ++allocations;
  return std::malloc(size);
}
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return operator new(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace snakecheck {
namespace {

TEST(Simulator, GivesTheWholeOutcomeOfTheSamples) {
  EXPECT_EQ(simulate(case_of(kFirstSample)), (Outcome{9, Ending::wall, {7, 4}, 2, 1}));
  EXPECT_EQ(simulate(case_of("10/4/1 2/1 3/1 4/1 5/4/8 D/10 D/11 D/13 L")),
            (Outcome{21, Ending::wall, {1, 0}, 5, 4}));
  EXPECT_EQ(simulate(case_of("10/5/1 5/1 3/1 2/1 6/1 7/4/8 D/10 D/11 D/13 L")),
            (Outcome{13, Ending::body, {1, 8}, 6, 5}));
}

TEST(Simulator, TheTailCountsAsBodyOnEveryGrid) {
  for (const int n : {2, 8, 9, 11, 12, 64, 65, 100}) {
    Case game = case_of("2/3/1 2/2 2/2 1/3/1 D/2 D/3 D");
    game.board_side = n;
    EXPECT_EQ(simulate(game), (Outcome{4, Ending::body, {1, 1}, 4, 3}));
    game.apples.pop_back();
    EXPECT_EQ(simulate(game), (Outcome{5, Ending::wall, {0, 1}, 3, 2}));
  }
}

TEST(Simulator, GivesTheStateOfAnySecond) {
  const Case game = case_of(kFirstSample);
  EXPECT_EQ(state_at(game, 0), (State{0, Heading::right, {{1, 1}}, game.apples}));
  EXPECT_EQ(state_at(game, 3), (State{3, Heading::down, {{1, 4}}, game.apples}));
  EXPECT_EQ(state_at(game, 5), (State{5, Heading::down, {{3, 4}, {2, 4}}, {{2, 5}, {5, 3}}}));
  EXPECT_EQ(state_at(game, -5), state_at(game, 0));
  EXPECT_EQ(state_at(game, 99'999).second, 8);
}

TEST(Simulator, PlaysTheLongestGameWithoutAllocating) {
  Case game{100, {{1, 64}, {1, 65}, {100, 100}}, {}};
  for (int i = 1; i <= 100; ++i) game.turns.push_back({99 * i, Side::right});
  const int before = allocations;
  const Outcome outcome = simulate(game);
  EXPECT_EQ(allocations, before);
  EXPECT_EQ(outcome, (Outcome{10000, Ending::wall, {1, 101}, 4, 3}));
  state_at(game, 1);
  EXPECT_GT(allocations, before) << "the counter must be able to see an allocation";
}

}  // namespace
}  // namespace snakecheck
