#include "props/property_search.h"

#include <algorithm>
#include <atomic>

#include "os/clock.h"
#include "os/descriptor.h"
#include "search/check.h"
#include "search/conclude.h"
#include "search/find.h"
#include "search/isolation.h"

namespace snakecheck {
namespace {

using search::Property;

search::CaseSource cases_for(const Property& property, const search::Puzzle& puzzle,
                             std::uint64_t seed, std::int64_t count) {
  if (puzzle.traits.rapid_cases) return puzzle.traits.rapid_cases(property, seed, count);
  return search::drawn(*puzzle.cases, seed, std::min(count, puzzle.cases->count()));
}

// Notes the named kinds that cases are of, in memory that worker processes share.
class Reach {
 public:
  explicit Reach(const search::Puzzle& puzzle) : puzzle_(puzzle) {}

  void note(const search::Input& input) const {
    if (reached() == all_) return;
    reached() |= puzzle_.cases->kinds_of(input) & all_;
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

  std::atomic<std::uint64_t>& reached() const {
    return *static_cast<std::atomic<std::uint64_t>*>(memory_.get());
  }

 private:
  const search::Puzzle& puzzle_;
  const std::uint64_t all_ = (std::uint64_t{1} << puzzle_.traits.kind_names.size()) - 1;
  std::shared_ptr<void> memory_ = os::map_shared(os::MemoryFile().get(), sizeof(std::uint64_t));
};

// The model test has no cases to visit, so each "case" is the number of a batch of sequences.
void run_model(const Property& property, search::SystemUnderTest& subject, std::uint64_t seed,
               std::int64_t sequences, const Workers& workers, PropertyRun& run) {
  constexpr std::int64_t kSequences = 25;
  constexpr double kBatchSeconds = 30;
  const search::Claim claim = [&](search::SystemUnderTest&, const search::Input& number, Mode) {
    const int batch = std::stoi(number.text());
    const auto count = static_cast<int>(std::min(kSequences, sequences - batch * kSequences));
    const std::string failure = property.model(seed, batch, count);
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
  run.model_failure = failure.detail;
}

search::Result search_law(const Property& property, search::SystemUnderTest& subject,
                          const search::CaseSource& cases, const search::Options& options) {
  const search::Claim& law = property.claim;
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
  const search::CaseSource cases = reach.noting(cases_for(property, subject.puzzle(), seed, count));
  search::Result result;
  if (property.kind == Property::Kind::agreement) {
    const search::CaseSource sanitized =
        cases_for(property, subject.puzzle(), seed, search::sanitized_share(count));
    result = search::check_answers(
        subject, {.plain = cases, .sanitized = sanitized, .large_seed = seed}, options);
  } else {
    result = search_law(property, subject, cases, options);
  }
  // After a failure it would depend on how far the other workers had come.
  if (!result.counterexample) result.evidence.reached = reach.reached();
  return result;
}

}  // namespace

PropertyRun search_property(const Property& property, search::SystemUnderTest& subject,
                            std::uint64_t seed, std::int64_t cases, search::Options options) {
  PropertyRun run{.name = property.name, .skipped = property.why_skipped(subject.runner())};
  if (!run.skipped.empty()) return run;
  const os::Stopwatch watch;
  const search::Puzzle& puzzle = subject.puzzle();
  cases = std::max<std::int64_t>(cases / property.cost, 1);
  if (property.kind == Property::Kind::model) {
    run_model(property, subject, seed, cases, options.workers, run);
  } else if (property.kind == Property::Kind::of_puzzle) {
    const search::CaseSource source = cases_for(property, puzzle, seed, cases);
    run.result.runs = search::sweep(subject, property.claim,
                                    {property.name, source, {}, options.seconds}, options.workers)
                          .runs;
  } else {
    // The search itself runs a puzzle's fixed cases.
    if (puzzle.cases->fixed_count() == 0) {
      for (const search::Input& input : puzzle.cases->suite()) options.tests.push_back(input);
    }
    run.result = search_claim(property, subject, seed, cases, options);
  }
  run.seconds = watch.seconds();
  return run;
}

}  // namespace snakecheck
