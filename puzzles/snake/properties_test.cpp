#include "puzzles/snake/properties.h"

#include <cstdlib>
#include <map>

#include <gmock/gmock.h>

#include "core/line_grid.h"
#include "core/testing.h"
#include "generators/landmarks.h"
#include "generators/profiles.h"
#include "generators/suite.h"
#include "oracle/oracle.h"
#include "os/descriptor.h"
#include "props/arbitrary.h"
#include "props/checking.h"
#include "props/property_search.h"
#include "puzzles/snake/baselines.h"
#include "puzzles/snake/code_runner.h"
#include "puzzles/snake/engines.h"
#include "puzzles/snake/exposure.h"
#include "puzzles/snake/grid_model.h"
#include "puzzles/snake/input.h"
#include "puzzles/snake/own_claims.h"
#include "puzzles/snake/puzzle.h"
#include "puzzles/snake/rapid.h"
#include "puzzles/snake/testing.h"
#include "search/isolation.h"

namespace snakecheck {
namespace {

using testing::HasSubstr;

PropertyRun run_named(std::string_view name, const Subject& code, int jobs = 2) {
  search::SystemUnderTest subject = harmless(code);
  return search_property(
      *std::ranges::find(subject.puzzle().properties, name, &search::Property::name), subject, 1,
      20'000, {.workers = {jobs}, .minimize = {.budget = Budget{300, 0, 0}}});
}

TEST(Faults, TheSuiteAndRapidCheckEachExposeEveryOne) {
  EXPECT_GE(faults().size(), 30U);
  for (const Fault& fault : faults()) {
    const auto case_at = [](std::int64_t i) { return suite()[i].game; };
    EXPECT_TRUE(snake::first_exposure(fault, case_at, std::ssize(suite()))) << fault.name;
    // The property runs the suite first, so RapidCheck's own cases are tried apart from it.
    bool is_exposed = false;
    for (int seed = 0; seed < 200 && !is_exposed; ++seed) {
      for_all_cases(seed, 100,
                    [&](const Case& game) { return !(is_exposed = snake::exposes(game, fault)); });
    }
    EXPECT_TRUE(is_exposed) << fault.name;
  }
}

// A take that forgets the cell's other line, which only a look at every cell is sure to see.
AnyGrid grid_with_stale_columns(int board_side) {
  const AnyGrid rows = apple_grid<LineGrid<1>>(board_side);
  const AnyGrid columns = apple_grid<LineGrid<1>>(board_side);
  return {[=](Cell cell) { rows.add(cell), columns.add(cell); },
          [=](Span span) { return (span.axis == kAlongRow ? rows : columns).count(span); },
          [=](Span span) { return (span.axis == kAlongRow ? rows : columns).take(span); }, nullptr};
}

Case read_less_a_turn(std::string_view text) {
  Case read = read_case(text);
  read.turns.pop_back();
  return read;
}

Case shrink_to_the_same(const Case& failing, const Shrinker::Predicate& fails) {
  fails(failing);
  return failing;
}

Case make_invalid(const Case& /*game*/, Random& /*random*/) { return {}; }

std::string check_broken_grid(std::uint64_t seed, int count) {
  return check_grid(grid_with_stale_columns, 8, seed, count);
}

// The properties of the harness run as `props` runs them, on parts that are broken.
std::map<std::string, bool> failures_of_broken_parts() {
  search::SystemUnderTest subject = snake::subject_of(bitset_simulator());
  const search::SystemUnderTest other = harmless(answering(solve_with_deque));
  std::map<std::string, bool> failed;
  for (const search::Property& property : snake::properties(
           {read_less_a_turn, make_invalid, make_invalid, shrink_to_the_same, check_broken_grid})) {
    if (property.why_skipped(other.runner()).find("harness") == std::string::npos) continue;
    failed[property.name] =
        search_property(property, subject, 1, 10'000, {.minimize = {0}}).failed();
  }
  return failed;
}

TEST(Properties, EachLawCanFail) {
  Subject torn = bitset_simulator();
  torn.state_at = [](const Case& game, int second) {
    State state = state_at(game, second);
    if (state.body.size() == 3) std::swap(state.body[0], state.body[1]);
    return state;
  };
  std::map<std::string, bool> failed = failures_of_broken_parts();
  for (const auto& [name, subject] : std::map<std::string, Subject>{
           {"simulator_equals_oracle", find_fault("apple-stays")->subject()},
           {"simulator_equals_oracle_in_every_second", torn},
           {"state_is_a_whole_snake", torn},
           {"apple_order_is_irrelevant", find_fault("apples-in-order")->subject()},
           {"apples_off_the_path_are_irrelevant", find_fault("apples-transposed")->subject()},
           {"turns_after_the_end_are_irrelevant",
            wrong_if([](const Case& game) { return game.turns.back().time > 5000; })},
           {"a_larger_board_only_moves_two_walls", find_fault("gives-up-at-area")->subject()}}) {
    failed[name] = run_named(name, subject).failed();
  }
  for (const search::Property& property : snake::properties())
    EXPECT_TRUE(failed[property.name]) << property.name;
  EXPECT_FALSE(run_named("state_is_a_whole_snake", answering(solve_with_deque)).skipped.empty());
}

TEST(Isolation, BlamesTheAnnouncedCaseWhateverDescriptorsAreOpen) {
  const std::array<os::MemoryFile, 3> others;
  const search::Puzzle& puzzle = *snake::puzzle_by_oracle();
  const search::Input given = puzzle.cases->read("2 0 1 1 D");
  const search::Input twin = puzzle.cases->read("3 0 1 1 L");
  const auto judged = [&](bool crashes) {
    const auto judge = [&] {
      search::announce_case([&] { return twin.text(); });
      if (crashes) std::abort();
      return search::Trial{};
    };
    return search::judge_isolated(judge, puzzle, given, 10);
  };
  EXPECT_FALSE(judged(false).failed());
  EXPECT_EQ(judged(true).input.text(), twin.text());
}

TEST(Properties, TheGridModelComparesEveryCell) {
  const auto with_a_stray_cell = [](int board_side) {
    AnyGrid grid = apple_grid<LineGrid<1>>(board_side);
    grid.add({board_side, board_side});
    return grid;
  };
  EXPECT_THAT(check_grid(with_a_stray_cell, 64, 1, 1), HasSubstr("they differ at row"));
}

TEST(Properties, ABrokenLawReportsTheCaseThatReallyFails) {
  const Subject crashes = find_fault("grid-too-small")->subject();
  const search::Counterexample crash =
      run_named("a_larger_board_only_moves_two_walls", crashes).result.counterexample.value();
  EXPECT_EQ(crash.trial.verdict, Verdict::crash);
  EXPECT_EQ(crashes.run(snake::game_of(crash.input())).trouble, Verdict::crash);
  const Subject wrong = find_fault("apples-in-order")->subject();
  const search::Counterexample found =
      run_named("apple_order_is_irrelevant", wrong).result.counterexample.value();
  EXPECT_EQ(found.trial.actual, std::to_string(wrong.run(snake::game_of(found.input())).answer));
  EXPECT_NE(found.trial.actual, found.trial.expected);
}

TEST(Properties, TheResultDoesNotDependOnTheJobs) {
  const Subject subject = wrong_if([](const Case& game) { return fingerprint(game) % 300 == 0; });
  const search::Result one = run_named("simulator_equals_oracle", subject, 1).result;
  const search::Result many = run_named("simulator_equals_oracle", subject, 5).result;
  ASSERT_TRUE(one.counterexample && many.counterexample);
  EXPECT_EQ(one.counterexample->input(), many.counterexample->input());
  EXPECT_EQ(one.counterexample->found_after, many.counterexample->found_after);
  EXPECT_EQ(one.runs, many.runs);
}

TEST(Properties, TheirCasesReachEveryLandmark) {
  const search::Result result =
      run_named("simulator_equals_oracle", answering(solve_with_deque)).result;
  EXPECT_THAT(landmark_names(~result.evidence.reached), testing::IsEmpty());
}

TEST(Properties, ACrashIsMinimizedToo) {
  const Subject subject = wrong_if(
      [](const Case& game) { return apple_count(game) > 1 ? (std::abort(), true) : false; });
  search::SystemUnderTest code = snake::subject_of(subject);
  const search::Result result =
      search_property(snake::properties().front(), code, 1, 100, {{2}}).result;
  EXPECT_EQ(result.verdict(), Verdict::crash);
  EXPECT_EQ(result.counterexample.value().size, 5);
}

TEST(Arbitrary, RapidCheckShrinksACaseWithOurPasses) {
  const std::string failure = failure_of(1, 200, true, [](const Case& game) {
    return is_valid(game) && simulate(game).ending != Ending::body;
  });
  EXPECT_THAT(failure, HasSubstr(lines("2/3/1 2/2 1/2 2/3/1 D/2 D/3 D")));
}

}  // namespace
}  // namespace snakecheck
