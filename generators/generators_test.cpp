#include <set>

#include <gtest/gtest.h>

#include "core/simulator.h"
#include "core/testing.h"
#include "generators/enumerate.h"
#include "generators/hints.h"
#include "generators/landmarks.h"
#include "generators/manoeuvres.h"
#include "generators/mutate.h"
#include "generators/order.h"
#include "generators/profiles.h"
#include "generators/shrink.h"
#include "generators/suite.h"
#include "oracle/oracle.h"

namespace snakecheck {
namespace {

using Names = std::vector<std::string_view>;

LandmarkSet reached_by(const Case& game) {
  return landmarks_of(traits_of(game, oracle::play(game)));
}

TEST(Generators, SwarmReachesEveryLandmarkAndTheEnginesAgreeOnIt) {
  LandmarkSet reached = 0;
  for (int i = 0; i < 3000; ++i) {
    const Case game = swarm().draw(1, i);
    ASSERT_TRUE(is_valid(game));
    const Outcome outcome = oracle::play(game);
    ASSERT_EQ(simulate(game), outcome) << write_case(game);
    ASSERT_EQ(state_at(game, i % 200), oracle::state_at(game, i % 200)) << write_case(game);
    reached |= landmarks_of(traits_of(game, outcome));
  }
  EXPECT_EQ(landmark_names(~reached), Names{});
}

TEST(Generators, ALandmarkIsReachedOnlyByAGameThatGetsThere) {
  EXPECT_EQ(landmark_names(reached_by(case_of("2/3/2 2/1 2/2 1/3/1 D/2 D/3 D"))),
            (Names{"N = 2", "a full board", "all four corners", "a bite of the tail",
                   "a bite of the start cell", "turns used up", "apples out of order"}));
}

// The number is the same with g++ and Clang. It changes whenever a generator does.
TEST(Generators, ASeedMeansTheSameCasesEverywhere) {
  std::uint64_t hash = 0;
  Random random(7);
  for (const Profile& profile : profiles()) {
    for (int i = 0; i < 300; ++i) {
      const Case game = profile.draw(7, i);
      const Case mutant = mutate(game, random);
      hash = Random::mix(hash ^ fingerprint(game)) ^ fingerprint(cross_over(game, mutant, random));
    }
  }
  for (const NamedCase& named : suite()) hash = Random::mix(hash ^ fingerprint(named.game));
  EXPECT_EQ(hash, 1201503017846212168U);
}

TEST(Pilot, KeepsThePastAndStrikesTheBodyInTheSecondAskedFor) {
  Random random(1);
  int bites = 0;
  for (int i = 0; i < 1000; ++i) {
    const Case game = find_profile("long-snake")->draw(1, i);
    Pilot pilot(game, 150);
    const int now = pilot.now();
    const int second = now + 40;
    if (!strike(pilot, second, random)) continue;
    const Case struck = pilot.game();
    ASSERT_EQ(state_at(struck, now).body, state_at(game, now).body);
    ASSERT_GE(simulate(struck).end_time, second);
    bites += simulate(struck).end_time == second && simulate(struck).ending == Ending::body ? 1 : 0;
  }
  EXPECT_GT(bites, 300);
}

TEST(Pilot, KeepsAnAppointmentFromAnyGame) {
  Random random(1);
  int kept = 0;
  for (int i = 0; i < 200; ++i) {
    const Case game = pilot_at(swarm().draw(1, i), 4242, {57, 31}, random).game();
    const State state = state_at(game, 4242);
    kept += state.second == 4242 && state.body.front() == Cell{57, 31} ? 1 : 0;
  }
  EXPECT_GT(kept, 100);
}

TEST(Hints, GiveValidCasesWhateverTheOperands) {
  Random random(1);
  const auto operand = [&] {
    return random.pick({0, INT32_MIN, INT32_MAX, random.between(-200, 200), random.below(20'000)});
  };
  for (int i = 0; i < 3000; ++i) {
    const Hint hint{random.pick({0, 1, random.spread(1, 2 * kMaxTime)}), operand(), operand()};
    ASSERT_TRUE(is_valid(follow_hint(swarm().draw(1, i), hint, random)));
  }
}

TEST(Generators, SwarmMakesTheShapesCommonThatPlainWalksHardlyHave) {
  const auto share = [](const char* profile) {
    int count = 0;
    for (int i = 0; i < 3000; ++i) {
      const Case game = find_profile(profile)->draw(1, i);
      const Traits traits = traits_of(game, simulate(game));
      count += traits.corners_in_loop >= 10 ? 1 : 0;
    }
    return count;
  };
  EXPECT_GT(share("swarm"), 4 * share("walks"));
}

TEST(Suite, IsCompactAndReachesEveryLandmark) {
  LandmarkSet reached = 0;
  std::set<std::string> texts;
  for (const NamedCase& named : suite()) {
    ASSERT_TRUE(is_valid(named.game)) << named.name;
    reached |= reached_by(named.game);
    texts.insert(write_case(named.game));
  }
  EXPECT_EQ(texts.size(), suite().size());
  EXPECT_LE(suite().size(), 60U);
  EXPECT_EQ(landmark_names(~reached), Names{});
}

// Every set of apples and every set of turn times that a game of this shape could last to.
std::multiset<std::string> brute_force(Shape shape) {
  const int n = shape.board_side;
  const int latest = (shape.turns + 1) * (n - 1) + 1;
  std::multiset<std::string> found;
  for (unsigned cells = 0; cells < 1U << (shape.apples > 0 ? n * n : 0); ++cells) {
    if (std::popcount(cells) != shape.apples || (cells & 1) != 0) continue;
    for (unsigned times = 0; times < 1U << latest; ++times) {
      if (std::popcount(times) != shape.turns) continue;
      for (unsigned sides = 0; sides < 1U << shape.turns; ++sides) {
        Case game{n, {}, {}};
        for (int i = 0; i < 32; ++i) {
          if ((cells >> i & 1) != 0) game.apples.push_back({i / n + 1, i % n + 1});
          const Side side = static_cast<Side>(sides >> game.turns.size() & 1);
          if ((times >> i & 1) != 0) game.turns.push_back({i + 1, side});
        }
        if (game.turns.back().time <= simulate(game).end_time) found.insert(write_case(game));
      }
    }
  }
  return found;
}

TEST(Enumeration, MatchesABruteForceInOnePartOrMany) {
  std::vector<Shape> shapes = shapes_up_to(6);
  shapes.insert(shapes.end(), {{2, 3, 5}, {3, 3, 3}, {4, 1, 2}});
  for (const Shape shape : shapes) {
    std::multiset<std::string> all;
    std::multiset<std::string> all_eaten;
    for (int part = 0; part < 3; ++part) {
      enumerate(shape, {part, 3}, [&](const Case& game) {
        all.insert(write_case(game));
        if (simulate(game).apples_eaten == shape.apples) all_eaten.insert(write_case(game));
        return true;
      });
    }
    std::multiset<std::string> lean;
    enumerate_lean(shape,
                   [&](const Case& game) { return lean.insert(write_case(game)) != lean.end(); });
    EXPECT_TRUE(all == brute_force(shape)) << shape.board_side << shape.apples << shape.turns;
    EXPECT_TRUE(lean == all_eaten);
  }
  EXPECT_EQ(shapes_up_to(6).size(), 20U);
}

Case descended(const Shrinker::Predicate& fails) {
  int index = 0;
  while (!fails(suite().rbegin()[index].game)) ++index;
  Shrinker shrinker(suite().rbegin()[index].game, fails);
  shrinker.descend(5000);
  return shrinker.best();
}

TEST(Shrinker, ChangesRelatedNumbersTogether) {
  const auto bites = [](const Case& game) { return simulate(game).ending == Ending::body; };
  EXPECT_EQ(descended(bites), case_of("2/3/1 2/2 1/2 2/3/1 D/2 D/3 D"));
  EXPECT_EQ(descended([](const Case& game) { return simulate(game).head.row > 65; }),
            case_of("65/0/1/1 D"));
  EXPECT_EQ(descended([](const Case& game) { return game.turns.back().time == kMaxTime; }),
            case_of("2/0/1/10000 D"));
}

TEST(Shrinker, LeavesALocalMinimumAndProvesOnlyWhatItEnumerated) {
  const Case needle = case_of("3/1/3 1/2/1 D/2 L");
  const Case start = case_of("50/0/1/7 L");
  Shrinker shrinker(start, [&](const Case& game) { return game == needle; });
  shrinker.descend(1000);
  EXPECT_EQ(shrinker.best(), start);
  EXPECT_FALSE(shrinker.prove_smallest(1000));
  shrinker.start_over(10'000);
  EXPECT_EQ(shrinker.best(), needle);
  EXPECT_FALSE(shrinker.prove_smallest(0));
  EXPECT_TRUE(shrinker.prove_smallest(1000));

  Shrinker late(case_of("3/0/1/500 D"), [](const Case&) { return false; });
  EXPECT_FALSE(late.prove_smallest(1000)) << "the enumeration has no turns after the end";
}

}  // namespace
}  // namespace snakecheck
