#include "puzzles/snake/puzzle.h"

#include <gmock/gmock.h>

#include "core/testing.h"
#include "generators/landmarks.h"
#include "generators/profiles.h"
#include "puzzles/snake/baselines.h"
#include "puzzles/snake/cases.h"
#include "puzzles/snake/corpus.h"
#include "puzzles/snake/engines.h"
#include "puzzles/snake/exposure.h"
#include "puzzles/snake/faults/textbook.h"
#include "puzzles/snake/input.h"
#include "puzzles/snake/testing.h"
#include "search/check.h"

namespace snakecheck::snake {
namespace {

using enum Verdict;
using testing::HasSubstr;

const search::Options kOnTwo{{2}};

TEST(Subjects, TheCorpusTheBaselinesAndTheUnfaultedTextbookAgreeWithTheOracle) {
  search::SystemUnderTest simulator = subject_of(bitset_simulator());
  const search::Result replayed =
      search::check_answers(simulator, {search::listed(inputs_of(corpus_games()))}, kOnTwo);
  EXPECT_EQ(replayed.verdict(), pass);
  EXPECT_GT(replayed.runs, 50);
  for (const Subject& code : {answering(solve_with_byte_grid), answering(solve_with_deque),
                              Subject{"", play_as<Textbook>}}) {
    search::SystemUnderTest subject = harmless(code);
    EXPECT_EQ(search::check(subject, 0, 2500, kOnTwo).verdict(), pass);
  }
}

TEST(Faults, ShrinkToTheirTrueMinimum) {
  int compared = 0;
  for (const Fault& fault : faults_of_rules()) {
    const auto case_at = [](std::int64_t i) { return swarm().draw(2, i); };
    const int size = shrunk_size(fault, first_exposure(fault, case_at, 2000).value().game);
    EXPECT_EQ(smallest_size(fault, std::min(size, 11), {2}), size) << fault.name;
    ++compared;
  }
  EXPECT_GT(compared, 15);
}

TEST(Exhaust, ShardsShareOutEveryCase) {
  search::SystemUnderTest simulator = subject_of(bitset_simulator());
  std::int64_t runs = 0;
  for (int shard = 0; shard < 3; ++shard) runs += exhaust(simulator, 8, {shard, 3}, kOnTwo).runs;
  std::int64_t cases = 0;
  for (const Shape shape : shapes_up_to(8)) {
    enumerate(shape, {}, [&](const Case&) { return ++cases > 0; });
  }
  EXPECT_EQ(runs, cases);
  search::SystemUnderTest fault = subject_of(*find_fault("start-unmarked"));
  EXPECT_EQ(exhaust(fault, 7, {}, kOnTwo).verdict(), pass);
  EXPECT_TRUE(exhaust(fault, 8, {}, kOnTwo).counterexample.value().proved_smallest);
}

TEST(Screening, ASimulatorThatIsWrongIsNeverAVerdict) {
  const search::Puzzle badly_screened = puzzle_with([](const Case& game) {
    Outcome outcome = simulate(game);
    ++outcome.end_time;
    return outcome;
  });
  EXPECT_THAT(
      [&] { search::judge_run(badly_screened, input_of(case_of(kFirstSample)), {.output = "9"}); },
      testing::ThrowsMessage<EnginesDiffer>(HasSubstr(lines(kFirstSample))));
  // A subject with the same mistake is never a disagreement, so only the audit can see it.
  const auto answer_alike = [&] {
    for (int i = 0; i < 500; ++i) {
      const Case game = swarm().draw(1, i);
      search::judge_run(badly_screened, input_of(game),
                        {.output = std::to_string(simulate(game).end_time + 1)});
    }
  };
  EXPECT_THROW(answer_alike(), EnginesDiffer);
}

TEST(Answers, AreOneWholeNumber) {
  const auto judged = [](const char* output) {
    return search::judge_run(*puzzle_by_oracle(), input_of(case_of(kFirstSample)),
                             {.output = output});
  };
  EXPECT_EQ(judged(" 9\r\n").verdict, pass);
  EXPECT_EQ(judged("8").cause, "ends before the wall");
  EXPECT_EQ(judged("1000000000000000000000").verdict, wrong_answer);
  EXPECT_EQ(judged("09").verdict, bad_output);
  EXPECT_EQ(judged("").cause, "it printed nothing");
  EXPECT_THAT(judged("at 3\n9\n").detail, HasSubstr("remove the debug prints"));
}

TEST(Audit, TakesEveryKindOfGame) {
  const search::Puzzle& puzzle = *puzzle_by_oracle();
  LandmarkSet reached = 0;
  for (const search::Input& input :
       search::sample_of(*puzzle.cases, search::drawn(*puzzle.cases, 1, 100), 100, 16).first(100)) {
    reached |= landmarks_of(traits_of(game_of(input), true_outcome(input)));
  }
  EXPECT_THAT(landmark_names(~reached), testing::IsEmpty());
}

TEST(Canary, NoBlindCaseExposesIt) {
  const auto case_at = [](std::int64_t i) { return case_number(1, i); };
  EXPECT_FALSE(first_exposure(canary_fault(), case_at, 10'000));
  EXPECT_TRUE(exposes(case_of("10/8/5 1/5 2/5 3/5 4/5 5/5 6/5 7/5 8/5/9 D/18 D/19 D/20 D/28 D"),
                      canary_fault()));
}

}  // namespace
}  // namespace snakecheck::snake
