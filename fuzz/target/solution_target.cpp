// The solution target: it runs a user's program in other processes, as `check` does.
#include <cstdio>
#include <cstdlib>

#include "core/text.h"
#include "fuzz/signature.h"
#include "fuzz/solution.h"
#include "fuzz/target/feedback.h"
#include "fuzz/target/guide.h"
#include "fuzz/target/mutator.h"
#include "fuzz/target/runtime.h"
#include "generators/profiles.h"
#include "os/clock.h"
#include "os/janitor.h"
#include "search/claims.h"
#include "search/trust.h"
#include "snake/input.h"
#include "snake/puzzle.h"

namespace snakecheck::fuzz {
namespace {

// A traced run costs several plain ones, and a wrong answer shows in either.
constexpr double kTracedShareOfTime = 0.3;

// libFuzzer clears and scans these on every run.
[[gnu::used, gnu::section("__libfuzzer_extra_counters")]] std::array<std::uint8_t, 8192> counters;

Guide guide;
double traced_seconds = 0;
double plain_seconds = 0;

const Solution& solution() {
  // Never destroyed: libFuzzer exits from any thread, and the janitor clears up.
  [[maybe_unused]] static const auto* janitor = new os::Janitor;
  static const auto* solution = new Solution(Solution::handed_over(setting(kSolutionVariable)));
  return *solution;
}

search::Subject& subject() { return *solution().subject(); }
Runner& runner() { return solution().runner(); }

bool can_trace() {
  static const bool wanted =
      setting(kGuidanceVariable) == "coverage" && runner().offers(Build::traced);
  return wanted && runner().quickest(Build::traced) != Start::fresh;
}

bool is_time_to_trace() {
  return can_trace() && traced_seconds <= kTracedShareOfTime * (traced_seconds + plain_seconds);
}

// For each site: how often it ran, and how near its operands came.
void feed_back(const Trace& trace) {
  for (const Probe& probe : trace.probes) {
    const std::int64_t difference = std::int64_t{probe.left} - probe.right;
    const int nearness = std::bit_width(static_cast<std::uint64_t>(std::abs(difference)));
    for (const int feature :
         {-static_cast<int>(std::bit_width(probe.hits)), 2 * nearness + (difference < 0 ? 1 : 0)}) {
      counters[Random::mix((std::uint64_t{probe.site} << 8) + feature) % counters.size()] = 1;
    }
  }
}

// Returns whether the answer was right. If not, a plain run is the one to judge by.
bool passes_traced(const search::Input& input) {
  const RunResult run =
      runner().run({input.text()}, {.build = Build::traced, .time_limit = TimeLimit::shortened});
  feed_back(run.trace);
  if (guide.learn(snake::game_of(input), run.trace)) solution().add_witness(input);
  return !subject().puzzle().compare(input, run).failed();
}

void report_if_believed(std::string_view bytes, const search::Judgement& seen) {
  const std::string signature = signature_of(seen.verdict, seen.cause);
  if (has_reported(signature)) return;
  const search::Ruling ruling =
      subject().trust().weigh(search::agrees_with_oracle, seen.input, seen,
                              {.start = seen.origin.start, .time_limit = TimeLimit::shortened});
  solution().share_notes();
  if (ruling.belief == search::Belief::failed) {
    report_mismatch(bytes, signature, ruling.judgement.detail + "\n" + seen.input.text());
  }
}

}  // namespace

std::optional<Case> suggest_case(Random& random) {
  const int percent = random.below(100);
  if (percent < 35) return swarm().draw(random);
  if (percent >= 80 || !can_trace()) return std::nullopt;
  return is_time_to_trace() && percent < 70 ? guide.approach(random) : guide.exploit(random);
}

void test_input(std::string_view bytes) {
  const Case* game = case_in(bytes);
  if (game == nullptr) return feed_back_unreadable();
  const search::Input input = snake::input_of(*game);
  note_game(*game, snake::screened_puzzle()->likely_outcome(input));
  try {
    // The corpus that it starts from is all traced, so that libFuzzer knows what each file is for.
    const bool traced = has_mutated() ? is_time_to_trace() : can_trace();
    const os::Stopwatch watch;
    const bool passed = traced && passes_traced(input);
    const search::Judgement seen = passed ? search::Judgement{}
                                          : subject().judge(search::agrees_with_oracle, input,
                                                            {.time_limit = TimeLimit::shortened});
    // The start of a server is no measure of a run.
    (traced ? traced_seconds : plain_seconds) += std::min(watch.seconds(), 0.05);
    if (seen.failed()) report_if_believed(bytes, seen);
  } catch (const std::exception& error) {
    // Our trouble is no mismatch. If it lasts, triage meets it too and ends the campaign.
    --tally().executions;
    std::fprintf(stderr, "%s\n", error.what());
    std::abort();
  }
}

}  // namespace snakecheck::fuzz
