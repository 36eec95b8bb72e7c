#include "props/run_properties.h"

#include <algorithm>

#include "generators/random.h"
#include "os/clock.h"
#include "props/rapid.h"
#include "subjects/engines.h"
#include "subjects/response.h"

namespace snakecheck {
namespace {

constexpr std::int64_t kBatch = 500;  // Cases of cost 1 in one RapidCheck run.

std::uint64_t seed_of(const Property& property, std::uint64_t seed) {
  for (const char c : property.name) seed = Random::mix(seed + static_cast<unsigned char>(c));
  return seed;
}

// The model test has no cases to visit, so each unit is one trial, which a dummy case numbers.
void run_model(std::uint64_t seed, std::int64_t sequences, const Crew& crew,
               PropertyResult& result) {
  constexpr int kSequences = 50;
  const auto failure_in = [&](int unit) {
    const auto count =
        std::min<std::int64_t>(kSequences, sequences - std::int64_t{unit} * kSequences);
    return check_grid_model(Random(seed, unit).next(), static_cast<int>(count));
  };
  const Trial trial = [&](const Case& dummy) {
    const std::string failure = failure_in(dummy.board_side);
    return Judgement{failure.empty() ? Verdict::pass : Verdict::wrong_answer, "", failure};
  };
  const auto dummy_of = [](std::int64_t unit, const Visitor& visit) {
    visit({static_cast<int>(unit), {}, {}});
  };
  const Swept swept =
      sweep({result.name, (sequences + kSequences - 1) / kSequences, dummy_of, trial, true}, crew);
  result.runs = sequences;
  if (!swept.failure) return;
  result.runs = std::min(sequences, (swept.failure->unit + 1) * kSequences);
  result.model_failure = "the grid and the set differ\n" +
                         isolated(trial, 10 * kHangSeconds)(swept.failure->game).detail;
}

Result run_claim(const Property& property, const Subject& subject, std::uint64_t seed,
                 std::int64_t cases, bool trusted, const Crew& crew) {
  const std::int64_t batch = std::max<std::int64_t>(kBatch / property.cost, 20);
  const Trial trial = [&](const Case& game) { return property.claim(subject, game); };
  const auto batch_of = [&](std::int64_t unit, const Visitor& visit) {
    const auto count = static_cast<int>(std::min(batch, cases - unit * batch));
    for_all_cases(Random(seed, unit).next(), count, visit);
  };
  const auto search = [&](const Contender&) {
    const Swept swept =
        sweep({property.name, (cases + batch - 1) / batch, batch_of, trial, true, cases}, crew);
    if (!swept.failure) return Found{swept.runs};
    return Found{swept.failure->unit * batch + swept.failure->offset + 1, swept.failure->game};
  };
  return investigate((trusted ? trusted_contender : guarded_contender)(subject.name, trial), search,
                     {}, crew);
}

}  // namespace

PropertyResult run_property(const Property& property, const Subject& subject,
                            const PropertyOptions& options, const Crew& crew) {
  const os::Stopwatch watch;
  const std::uint64_t seed = seed_of(property, options.seed);
  const std::int64_t cases = std::max<std::int64_t>(options.cases / property.cost, 1);
  PropertyResult result;
  result.name = property.name;
  if (property.topic == Topic::states && !subject.state_at) {
    result.skipped = "the subject shows no states";
  } else if (property.topic == Topic::harness && !is_bitset_simulator(subject)) {
    result.skipped = "it is about the harness, not the subject";
  } else if (property.claim == nullptr) {
    run_model(seed, cases, crew, result);
  } else {
    static_cast<Result&>(result) = run_claim(property, subject, seed, cases, options.trusted, crew);
  }
  result.seconds = watch.seconds();
  return result;
}

}  // namespace snakecheck
