#include "search/check.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/text.h"
#include "os/clock.h"
#include "os/errors.h"
#include "os/messages.h"
#include "search/claims.h"
#include "search/conclude.h"
#include "search/failure_store.h"
#include "search/find.h"

namespace snakecheck {
namespace {

class Look {
 public:
  Look(Runner& runner, const SearchOptions& options) : runner_(runner), options_(options) {}

  Suspicion run(const CaseSource& cases, const CaseSource& sanitized, Start start) {
    Evidence& evidence = seen_.evidence;
    const CaseSource remembered = listed(options_.remembered);
    const CaseSource tests = listed(options_.tests);
    evidence.remembered = static_cast<int>(remembered.size);
    evidence.remembered_fails = fails({"earlier failures", remembered, {.start = Start::fresh}});
    if (evidence.remembered_fails || fails({"tests", tests})) return seen_;
    const std::int64_t before = seen_.found.runs;
    const Start trusted = runner_.quickest(Build::plain);
    if (fails({"searching", cases, {.start = start}, options_.seconds})) return seen_;
    const std::int64_t searched = seen_.found.runs - before;
    if (runner_.quickest(Build::plain) != trusted) {  // The tests have passed on an unfit server.
      seen_.found.runs -= tests.size;
      if (fails({"tests", tests})) return seen_;
    }
    if (start != Start::fresh && (audit(tests, tests.size) || audit(cases, searched))) return seen_;
    if (seen_.found.runs == 0 || !runner_.offers(Build::sanitized)) return seen_;
    for (const CaseSource* source : {&remembered, &tests, &sanitized}) {
      if (!is_clean(*source, source == &remembered ? Start::fresh : start)) {
        evidence.remembered_fails = seen_.found.failure && source == &remembered;
        break;
      }
    }
    return seen_;
  }

 private:
  // Makes a failure the search's.
  bool keep(const Found& found) {
    seen_.found = {seen_.found.runs + found.runs, found.failure, found.judgement};
    return found.failure.has_value();
  }

  bool fails(const SweepPlan& plan) {
    return plan.source.units > 0 && keep(find_failure(runner_, agrees_with_oracle, plan, options_));
  }

  // A reused process could hide a failure.
  bool audit(const CaseSource& source, std::int64_t runs) {
    if (runner_.quickest(Build::plain) == Start::fresh || runs == 0) return false;
    const CaseSource sample = listed(sample_of(source, runs, runner_.can().audits));
    const Found found = find_failure(runner_, agrees_with_oracle,
                                     {"auditing", sample, {.start = Start::fresh}}, options_);
    if (found.failure) return keep(found);
    seen_.evidence.audited_runs += found.runs;
    return false;
  }

  // A run that did not reach its end shows neither undefined behaviour nor its absence.
  bool is_clean(const CaseSource& source, Start start) {
    if (source.units == 0) return true;
    const Found found = find_failure(
        runner_, reaches_its_end,
        {"sanitizing", source, {Build::sanitized, start}, options_.seconds / 3}, options_);
    if (found.judgement.verdict == Verdict::undefined_behavior) {
      seen_.build = Build::sanitized;
      return !keep(found);
    }
    seen_.evidence.sanitized_runs += found.runs - (found.failure ? 1 : 0);
    if (!found.failure) return true;
    if (options_.store != nullptr) options_.store->retract(*found.failure);
    seen_.notes.push_back(
        tr("A run under sanitizers did not reach its end, so the rest of that check was "
           "skipped: {:.400}",
           found.judgement.detail));
    return false;
  }

  Runner& runner_;
  const SearchOptions& options_;
  Suspicion seen_;
};

// Undefined behaviour may well be the cause of another failure.
void consult_sanitizers(Runner& runner, Result& result) {
  const Verdict verdict = result.verdict();
  if (verdict == Verdict::timeout || verdict == Verdict::output_limit || result.interrupted) return;
  try {
    if (!runner.offers(Build::sanitized)) return;
    const Judgement judgement = runner.judge_one(
        has_no_undefined_behavior, result.counterexample->game, {Build::sanitized, Start::fresh});
    if (!judgement.failed()) return;
    result.notes.push_back(tr("Undefined behaviour here: {}", judgement.detail));
  } catch (const Interrupted&) {
    result.interrupted = true;
  }
}

Result concluded(Runner& runner, const Suspicion& suspicion, const SearchOptions& options) {
  const Build build = suspicion.build;
  Result result = conclude(runner, claim_for(build), suspicion.found, build, options);
  result.evidence = suspicion.evidence;
  result.notes.insert(result.notes.end(), suspicion.notes.begin(), suspicion.notes.end());
  if (result.counterexample) result.evidence.sanitized_runs = 0;
  if (result.counterexample && build == Build::plain) consult_sanitizers(runner, result);
  return result;
}

// Debug prints come on almost any input, so shrinking for them would end at one that says nothing.
std::optional<Result> concluded_despite_prints(Runner& runner, Found found,
                                               const SearchOptions& options) {
  if (found.judgement.verdict != Verdict::bad_output || found.judgement.actual.empty())
    return std::nullopt;
  const Mode fresh{.start = Start::fresh};
  const Case ordinary = read_case("6 3 3 4 2 5 5 3 3 3 D 15 L 17 D");
  const Case bite = read_case("10 5 1 5 1 3 1 2 1 6 1 7 4 8 D 10 D 11 D 13 L");
  const auto prints_on = [&](const Case& game) {
    return runner.run_one(game, fresh).trouble == Verdict::bad_output;
  };
  if (!prints_on(ordinary) && !prints_on(bite)) return std::nullopt;
  const Judgement own = runner.judge_one(agrees_but_for_prints, *found.failure, fresh);
  if (own.failed() && !runner.judge_one(agrees_but_for_prints, ordinary, fresh).failed()) {
    found.judgement = own;
    Result result = conclude(runner, agrees_but_for_prints, found, Build::plain, options);
    result.notes.push_back(
        tr("It prints more than the answer. The last number was taken as that."));
    return result;
  }
  return Result{
      found.runs,
      Counterexample{*found.failure, found.judgement, size_of(*found.failure), found.runs},
      {tr("It prints more than the answer on other inputs too, so this one was not shrunk.")}};
}

}  // namespace

Suspicion look_for_failure(Runner& runner, const CaseSource& cases, const CaseSource& sanitized,
                           const SearchOptions& options) {
  return Look(runner, options).run(cases, sanitized, Start::in_place);
}

Result check_answers(Runner& runner, const CaseSource& cases, const CaseSource& sanitized,
                     const SearchOptions& options) {
  return concluded(runner, look_for_failure(runner, cases, sanitized, options), options);
}

std::int64_t sanitized_share(std::int64_t runs) {
  return runs == kEndless ? runs : std::max(std::min<std::int64_t>(runs, 1000), runs / 20);
}

Result check(Runner& runner, std::uint64_t seed, std::int64_t runs, const SearchOptions& options) {
  opening_size();  // Before any fork or thread, so that the opening is made once.
  const auto case_at = [seed](std::int64_t i) { return search_case(seed, i); };
  return check_answers(runner, indexed(runs, case_at), indexed(sanitized_share(runs), case_at),
                       options);
}

Result exhaust(Runner& runner, int size, Part shard, const SearchOptions& options) {
  const CaseSource cases = enumerated(size, shard);
  return check_answers(runner, cases, cases, options);
}

Result minimize(Runner& runner, const Case& game, const SearchOptions& options) {
  const CaseSource one = listed({game});
  const Suspicion suspicion = Look(runner, options).run(one, one, Start::fresh);
  if (std::optional<Result> result = concluded_despite_prints(runner, suspicion.found, options))
    return *result;
  return concluded(runner, suspicion, options);
}

}  // namespace snakecheck
