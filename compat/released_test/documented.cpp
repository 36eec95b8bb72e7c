// The calls that the first release's docs offer, through snakecheck::props alone.
#include "core/simulator.h"
#include "core/text.h"
#include "expect.h"
#include "generators/mutate.h"
#include "generators/profiles.h"
#include "generators/shrink.h"
#include "oracle/judge.h"
#include "oracle/oracle.h"
#include "props/check.h"
#include "props/exhaust.h"
#include "props/run_properties.h"
#include "subjects/engines.h"

using namespace snakecheck;

namespace {

void basics() {
  const Case game = read_case("3 0 1 2 D");
  EXPECT(write_case(game) == "3\n0\n1\n2 D\n");
  EXPECT(simulate(game).end_time == 5 && oracle::play(game) == simulate(game));
  EXPECT(state_at(game, 2).heading == Heading::down);
  EXPECT(!compare(bitset_simulator(), game, Scrutiny::every_second).judgement.failed());
  Random random(1);
  EXPECT(is_valid(mutate(swarm().draw(random), random)));
  Shrinker shrinker(read_case("9 0 1 2 D"), [](const Case&) { return true; });
  shrinker.descend(100);
  EXPECT(size_of(shrinker.best()) == 3);
}

void searches() {
  const Crew crew{2};
  const Fault& fault = *find_fault("start-unmarked");
  const CheckResult checked = check(contender_of(fault), {.seed = 1}, crew);
  EXPECT(checked.verdict() == Verdict::wrong_answer && size_of(checked.counterexample->game) == 8);
  EXPECT(checked.diagnosis && checked.diagnosis->fault == &fault);
  EXPECT(check(contender_of(bitset_simulator()), {.runs = 100}, crew).runs == 100);
  EXPECT(exhaust(contender_of(fault), 7, {}, {}, crew).verdict() == Verdict::pass);
  EXPECT(exhaust(contender_of(fault), 8, {}, {.seconds = 0}, crew).counterexample);
  EXPECT(minimize(contender_of(fault), checked.counterexample->game, {}, crew).counterexample);
  EXPECT(!run_property(properties().front(), bitset_simulator(), {1, 50}, crew).failed());
  EXPECT(run_property(properties().front(), fault.subject(), {1, 500, true}, crew).failed());
}

}  // namespace

int main() { return outcome_of_test(basics) + outcome_of_test(searches); }
