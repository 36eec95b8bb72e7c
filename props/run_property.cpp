#include "props/run_property.h"

#include <algorithm>
#include <mutex>

#include "core/simulator.h"
#include "generators/random.h"
#include "os/clock.h"
#include "os/descriptor.h"
#include "props/rapid.h"
#include "search/check.h"
#include "search/claims.h"
#include "search/conclude.h"
#include "search/find.h"
#include "subjects/code_runner.h"
#include "subjects/engines.h"

namespace snakecheck {
namespace {

constexpr std::int64_t kBatch = 100;  // Cases in one RapidCheck run, over which its size grows.

std::uint64_t seed_of(const Property& property, std::uint64_t seed) {
  for (const char c : property.name) seed = Random::mix(seed + static_cast<unsigned char>(c));
  return seed;
}

// RapidCheck has global state, so threads take turns to draw, and try the cases afterwards.
CaseSource drawn_cases(std::uint64_t seed, std::int64_t count) {
  const auto visit_unit = [=](std::int64_t unit, const Visitor& visit) {
    static std::mutex mutex;
    std::vector<Case> cases;
    {
      const std::scoped_lock lock(mutex);
      const auto size = static_cast<int>(std::min(kBatch, count - unit * kBatch));
      for_all_cases(Random(seed, unit).next(), size, [&](const Case& game) {
        cases.push_back(game);
        return true;
      });
    }
    std::ignore = std::ranges::all_of(cases, visit);
  };
  return {(count + kBatch - 1) / kBatch, visit_unit, count, kBatch};
}

// Notes what the cases of a source reach, in memory that worker processes share.
class Reach {
 public:
  CaseSource noting(CaseSource source) const {
    source.visit = [this, visit_unit = source.visit](std::int64_t unit, const Visitor& visit) {
      visit_unit(unit, [&](const Case& game) {
        if (is_valid(game) && ~reached() << (64 - landmarks().size()) != 0) {
          reached() |= landmarks_of(traits_of(game, simulate(game)));
        }
        return visit(game);
      });
    };
    return source;
  }

  std::atomic<LandmarkSet>& reached() const {
    return *static_cast<std::atomic<LandmarkSet>*>(memory_.get());
  }

 private:
  std::shared_ptr<void> memory_ = os::map_shared(os::MemoryFile().get(), sizeof(LandmarkSet));
};

// The model test has no cases to visit, so each unit is one trial, which a dummy case numbers.
void run_model(Runner& runner, std::uint64_t seed, std::int64_t sequences, const Workers& workers,
               PropertyResult& result) {
  constexpr std::int64_t kSequences = 25;
  const Claim claim = [&](const Subject&, const Case& dummy) {
    const int unit = dummy.board_side;
    const auto count = static_cast<int>(std::min(kSequences, sequences - unit * kSequences));
    const std::string failure = check_grid_model(Random(seed, unit).next(), count);
    return Judgement{failure.empty() ? Verdict::pass : Verdict::wrong_answer, "", failure};
  };
  const CaseSource dummies{(sequences + kSequences - 1) / kSequences,
                           [](std::int64_t unit, const Visitor& visit) {
                             visit({static_cast<int>(unit), {}, {}});
                           }};
  const Swept swept = sweep(runner, claim, {result.name, dummies, {.expendable = true}}, workers);
  result.runs = sequences;
  if (!swept.failure) return;
  result.runs = std::min(sequences, (swept.failure->unit + 1) * kSequences);
  result.model_failure = "the grid and the set differ\n" +
                         judge_isolated(claim, {}, swept.failure->game, 10 * kCodeSeconds).detail;
}

Result run_claim(const Property& property, Runner& runner, std::uint64_t seed, std::int64_t count,
                 const SearchOptions& options) {
  const Reach reach;
  const CaseSource cases = reach.noting(drawn_cases(seed, count));
  Result result;
  if (property.claim == agrees_with_oracle) {
    result = check_answers(runner, cases, drawn_cases(seed, sanitized_share(count)), options);
  } else {
    Found found = find_failure(runner, property.claim, {"tests", listed(options.tests)}, options);
    if (const std::int64_t tests = found.runs; !found.failure) {
      found = find_failure(runner, property.claim, {property.name, cases, {}, options.seconds},
                           options);
      found.runs += tests;
    }
    result = conclude(runner, property.claim, found, Build::plain, options);
  }
  // After a failure it would depend on how far the other workers had come.
  if (!result.counterexample) result.evidence.reached = reach.reached();
  return result;
}

}  // namespace

std::string reason_to_skip(const Property& property, const Runner& runner) {
  if (property.topic == Topic::states && !runner.can().states) return "the subject shows no states";
  const bool is_ours = runner.can().in_process && is_bitset_simulator({runner.name(), nullptr});
  if (property.topic != Topic::harness || is_ours) return "";
  return "it is about the harness, not the subject";
}

PropertyResult run_property(const Property& property, Runner& runner, std::uint64_t seed,
                            std::int64_t cases, const SearchOptions& options) {
  const os::Stopwatch watch;
  seed = seed_of(property, seed);
  cases = std::max<std::int64_t>(cases / property.cost, 1);
  PropertyResult result;
  result.name = property.name;
  result.skipped = reason_to_skip(property, runner);
  if (!result.skipped.empty()) return result;
  if (property.claim == nullptr) {
    run_model(runner, seed, cases, options.workers, result);
  } else {
    static_cast<Result&>(result) = run_claim(property, runner, seed, cases, options);
  }
  result.seconds = watch.seconds();
  return result;
}

PropertyResult run_property(const Property& property, const Subject& subject,
                            const PropertyOptions& options, const Workers& workers) {
  CodeRunner runner(subject, options.trusted);
  return run_property(property, runner, options.seed, options.cases, {workers});
}

}  // namespace snakecheck
