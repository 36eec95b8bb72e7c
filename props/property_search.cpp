#include "props/property_search.h"

#include <algorithm>
#include <atomic>

#include "common/random.h"
#include "generators/landmarks.h"
#include "os/clock.h"
#include "os/descriptor.h"
#include "props/rapid.h"
#include "props/rapid_sources.h"
#include "search/check.h"
#include "search/conclude.h"
#include "search/find.h"
#include "search/isolation.h"
#include "snake/answers.h"
#include "snake/code_runner.h"
#include "snake/engines.h"
#include "snake/input.h"

namespace snakecheck {
namespace {

std::uint64_t seed_of(const Property& property, std::uint64_t seed) {
  for (const char c : property.name) seed = Random::mix(seed + static_cast<unsigned char>(c));
  return seed;
}

// Notes the limits and endings that cases reach, in memory that worker processes share.
class Reach {
 public:
  explicit Reach(const search::Puzzle& puzzle) : puzzle_(puzzle) {}

  void note(const search::Input& input) const {
    if (reached() == all_ || !is_valid(snake::game_of(input))) return;
    reached() |= puzzle_.kinds_of(input) & all_;
  }

  search::CaseSource noting(search::CaseSource source) const {
    source.visit = [this, inner = source.visit](std::int64_t unit, const search::Visitor& visit) {
      inner(unit, [&](const search::Input& input) {
        note(input);
        return visit(input);
      });
    };
    return source;
  }

  std::atomic<LandmarkSet>& reached() const {
    return *static_cast<std::atomic<LandmarkSet>*>(memory_.get());
  }

 private:
  const search::Puzzle& puzzle_;
  const LandmarkSet all_ = (LandmarkSet{1} << landmarks().size()) - 1;
  std::shared_ptr<void> memory_ = os::map_shared(os::MemoryFile().get(), sizeof(LandmarkSet));
};

// The model test has no cases to visit, so each "case" is the number of a batch of sequences.
void run_model(GridModel model, search::SystemUnderTest& subject, std::uint64_t seed,
               std::int64_t sequences, const Workers& workers, PropertyRun& run) {
  constexpr std::int64_t kSequences = 25;
  constexpr double kBatchSeconds = 30;
  const search::Claim claim = [&](search::SystemUnderTest&, const search::Input& number, Mode) {
    const int batch = std::stoi(number.text());
    const auto count = static_cast<int>(std::min(kSequences, sequences - batch * kSequences));
    const std::string failure = model(Random(seed, batch).next(), count);
    return search::Trial{.verdict = failure.empty() ? Verdict::pass : Verdict::wrong_answer,
                         .detail = failure};
  };
  const search::CaseSource batches =
      search::indexed((sequences + kSequences - 1) / kSequences,
                      [](std::int64_t i) { return search::plain_input(std::to_string(i)); });
  const search::Swept swept = search::sweep(subject, claim, {run.name, batches}, workers);
  run.result.runs = sequences;
  if (!swept.failure) return;
  const search::Input& number = swept.failure->input;
  run.result.runs = std::min(sequences, (std::stoi(number.text()) + 1) * kSequences);
  const search::Trial failure = search::judge_isolated([&] { return claim(subject, number, {}); },
                                                       subject.puzzle(), number, kBatchSeconds);
  run.model_failure = "the grid and the set differ\n" + failure.detail;
}

search::Result search_law(const Property& property, search::SystemUnderTest& subject,
                          const search::CaseSource& cases, const search::Options& options) {
  const search::Claim law = snake::claim_of(property.claim);
  search::Found found =
      search::find_failure(subject, law, {"tests", search::listed(options.tests)}, options);
  if (const std::int64_t tests = found.runs; !found.failure) {
    found =
        search::find_failure(subject, law, {property.name, cases, {}, options.seconds}, options);
    found.runs += tests;
  }
  return search::conclude(subject, law, found, Build::plain, options);
}

search::Result search_claim(const Property& property, search::SystemUnderTest& subject,
                            std::uint64_t seed, std::int64_t count,
                            const search::Options& options) {
  const Reach reach(subject.puzzle());
  const search::CaseSource cases = reach.noting(rapid_games(seed, count));
  search::Result result;
  if (property.claim == answers_as_the_oracle) {
    const search::CaseSource sanitized = rapid_games(seed, search::sanitized_share(count));
    result = search::check_answers(subject, {cases, sanitized}, options);
  } else {
    result = search_law(property, subject, cases, options);
  }
  // After a failure it would depend on how far the other workers had come.
  if (!result.counterexample) result.evidence.reached = reach.reached();
  return result;
}

}  // namespace

std::string why_skipped(const Property& property, const Runner& runner) {
  const auto* code = dynamic_cast<const snake::CodeRunner*>(&runner);
  const bool shows_states = code != nullptr && code->subject().state_at;
  const bool is_ours = code != nullptr && is_bitset_simulator(code->subject());
  if (property.topic == Topic::states && !shows_states) return "the subject shows no states";
  if (property.topic == Topic::harness && !is_ours) {
    return "it is about the harness, not the subject";
  }
  return "";
}

PropertyRun search_property(const Property& property, search::SystemUnderTest& subject,
                            std::uint64_t seed, std::int64_t cases, search::Options options,
                            GridModel model) {
  PropertyRun run{.name = property.name, .skipped = why_skipped(property, subject.runner())};
  if (!run.skipped.empty()) return run;
  const os::Stopwatch watch;
  seed = seed_of(property, seed);
  cases = std::max<std::int64_t>(cases / property.cost, 1);
  if (property.claim == nullptr) {
    run_model(model, subject, seed, cases, options.workers, run);
  } else {
    for (const search::Input& input : subject.puzzle().suite()) options.tests.push_back(input);
    run.result = search_claim(property, subject, seed, cases, options);
  }
  run.seconds = watch.seconds();
  return run;
}

}  // namespace snakecheck
