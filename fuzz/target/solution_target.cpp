// The solution target: it runs a user's program in other processes, as `check` does.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <unordered_set>

#include "fuzz/signature.h"
#include "fuzz/solution.h"
#include "fuzz/target/case_bytes.h"
#include "fuzz/target/guide.h"
#include "fuzz/target/puzzles.h"
#include "fuzz/target/runtime.h"
#include "os/clock.h"
#include "os/janitor.h"
#include "search/claims.h"
#include "search/trust.h"
#include "search/work.h"

namespace snakecheck::fuzz {
namespace {

// A traced run costs several plain ones, and a wrong answer shows in either.
constexpr double kTracedShareOfTime = 0.3;

// libFuzzer clears and scans these on every run.
[[gnu::used, gnu::section("__libfuzzer_extra_counters")]] std::array<std::uint8_t, 8192> counters;

bool has_mutated = false;  // Not while libFuzzer reads its corpus, or merges.
double traced_seconds = 0;
double plain_seconds = 0;

const Solution& solution() {
  // Never destroyed: libFuzzer exits from any thread, and the janitor clears up.
  [[maybe_unused]] static const auto* janitor = new os::Janitor;
  static const auto* solution =
      new Solution(Solution::handed_over(setting(kSolutionVariable), reopen_puzzle));
  return *solution;
}

search::SystemUnderTest& subject() { return *solution().subject(); }
Runner& runner() { return solution().runner(); }
const search::Puzzle& puzzle() { return subject().puzzle(); }

Guide& guide() {
  static auto* guide = new Guide(*puzzle().cases);
  return *guide;
}

CaseBytes& case_bytes() {
  static auto* bytes = new CaseBytes(*puzzle().cases);
  return *bytes;
}

std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

// Our trouble is no mismatch. If it lasts, triage meets it too and ends the campaign.
auto guarded(auto step) {
  try {
    return step();
  } catch (const search::PuzzleError& error) {
    solution().share_trouble(error.what());
    std::_Exit(0);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    std::abort();
  }
}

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

// A run that takes a fifth more steps than any before it is kept, and so is one that needs that
// much more memory.
void feed_back_cost(const RunResult& run) {
  constexpr std::uint64_t kMemory = 1 << 10;
  const auto level = [](std::int64_t cost) {
    return static_cast<std::uint64_t>(4 * std::log2(cost + 1));
  };
  counters[Random::mix(~level(search::steps_of(run.trace))) % counters.size()] = 1;
  counters[Random::mix(~(kMemory + level(run.usage.peak_bytes))) % counters.size()] = 1;
}

// What there is to tell of a case besides its trace.
void feed_back(const search::Input& input) {
  if (feed_back_state(puzzle(), input)) return;
  counters[std::bit_width(static_cast<std::uint64_t>(puzzle().cases->size_of(input)))] = 1;
}

bool reaches_a_new_site(const Trace& trace) {
  static auto* reached = new std::unordered_set<std::uint32_t>;
  const std::size_t known = reached->size();
  for (const Probe& probe : trace.probes) reached->insert(probe.site);
  return reached->size() > known;
}

// Unless this passes, a plain run is the one to judge by.
search::Trial judge_traced(const search::Input& input) {
  const std::string& text = input.text();
  const RunResult run =
      runner().run({text}, {.build = Build::traced, .time_limit = TimeLimit::shortened});
  feed_back(run.trace);
  feed_back_cost(run);
  if (is_short(text)) guide().learn(input, run.trace);
  if (reaches_a_new_site(run.trace)) solution().add_witness(input);
  return search::judge_run(puzzle(), input, run);
}

void report_if_believed(const search::Trial& seen) {
  const std::string signature = signature_of(seen);
  if (has_reported(signature)) return;
  const search::Decision decision =
      subject().trust().weigh(search::agrees_with_oracle, seen.input, seen,
                              {.start = seen.origin.start, .time_limit = TimeLimit::shortened});
  solution().share_notes();
  if (decision.status == search::Status::failed) {
    report_mismatch(puzzle().cases->recipe_with_text(seen.input), signature,
                    decision.trial.detail + "\n" + seen.input.text());
  }
}

void test_case(const search::Input& input) {
  feed_back(input);
  // The corpus that it starts from is all traced, so that libFuzzer knows what each file is for.
  const bool traced = has_mutated ? is_time_to_trace() : can_trace();
  const os::Stopwatch watch;
  search::Trial seen;
  if (traced) seen = judge_traced(input);
  if (!traced || seen.failed()) {
    seen = subject().judge(search::agrees_with_oracle, input, {.time_limit = TimeLimit::shortened});
  }
  // The start of a server is no measure of a run.
  (traced ? traced_seconds : plain_seconds) += std::min(watch.seconds(), 0.05);
  if (seen.failed()) report_if_believed(seen);
  if (seen.skipped == search::Skip::none) ++tally().executions;
}

search::Input next_case(std::string_view parent, Random& random) {
  const int percent = random.below(100);
  if (percent < 35) return puzzle().cases->invent(random);
  if (percent < 80 && can_trace()) {
    const bool approaches = is_time_to_trace() && percent < 70;
    if (auto guided = approaches ? guide().approach(random) : guide().exploit(random))
      return *guided;
  }
  return puzzle().cases->mutate(case_bytes().parent_in(parent, random), random);
}

bool mutates_bytes() {
  static const bool bytes = setting(kGuidanceVariable) == "bytes";
  return bytes;
}

}  // namespace

void test_input(std::string_view bytes) {
  --tally().executions;  // It counts only once a case has been judged.
  counters.back() = 1;   // libFuzzer gives up if its first input shows nothing at all.
  guarded([&] {
    if (const std::optional<search::Input> input = case_bytes().case_in(bytes)) test_case(*input);
  });
}

// The names below are libFuzzer's.
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                    unsigned seed) {
  if (mutates_bytes()) return LLVMFuzzerMutate(data, size, room);
  has_mutated = true;
  Random random(seed);
  return guarded([&] {
    return case_bytes().put(next_case(as_text(data, size), random), {data, room});
  });
}

std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* first, std::size_t first_size,
                                      const std::uint8_t* second, std::size_t second_size,
                                      std::uint8_t* out, std::size_t room, unsigned seed) {
  // libFuzzer offers crossover half of all turns, which is more than it earns.
  Random random(seed);
  if (mutates_bytes() || random.chance(95)) return 0;
  return guarded([&] {
    const search::Input mother = case_bytes().parent_in(as_text(first, first_size), random);
    const search::Input father = case_bytes().parent_in(as_text(second, second_size), random);
    return case_bytes().put(puzzle().cases->cross_over(mother, father, random), {out, room});
  });
}
}

}  // namespace snakecheck::fuzz
