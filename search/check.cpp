#include "search/check.h"

#include <algorithm>

#include "os/errors.h"
#include "os/messages.h"
#include "search/case_counter.h"
#include "search/claims.h"
#include "search/conclude.h"
#include "search/failure_store.h"
#include "search/find.h"

namespace snakecheck::search {
namespace {

constexpr Mode kFresh{.start = Start::fresh};
constexpr double kLeastAuditSeconds = 5;

class Search {
 public:
  Search(SystemUnderTest& subject, const CasePlan& cases, const Options& options)
      : subject_(subject), runner_(subject.runner()), cases_(cases), options_(options) {}

  SearchEnd run() {
    try_remembered_failures();
    if (!has_failed()) try_tests();
    if (!has_failed()) search();
    counter_.conclude(has_failed(), seen_.evidence, seen_.notes);
    if (!has_failed()) audit_in_fresh_processes();
    if (!has_failed()) run_under_sanitizers();
    return seen_;
  }

 private:
  void try_remembered_failures() {
    count(find({"earlier failures", remembered_, kFresh}, counter_.counting(agrees_with_oracle)));
    seen_.evidence.remembered = static_cast<int>(remembered_.size);
    seen_.evidence.remembered_fails = has_failed();
  }

  void try_tests() {
    count(find({"tests", tests_}, counter_.counting(agrees_with_oracle)));
    start_of_tests_ = runner_.quickest(Build::plain);
  }

  void search() {
    // If a reused process hides a common failure, the whole search would be wasted.
    if (reuses_processes()) audit(beginning_of(cases_.plain, runner_.effort().audits / 4));
    if (has_failed()) return;

    const Found found = find({"searching", cases_.plain, {.start = cases_.start}, options_.seconds},
                             counter_.counting(agrees_with_oracle));
    searched_ = found.runs;
    count(found);

    const bool tests_passed_untrusted = runner_.quickest(Build::plain) != start_of_tests_;
    if (!has_failed() && tests_passed_untrusted) {
      seen_.found.runs -= tests_.size;
      try_tests();
    }
  }

  void audit_in_fresh_processes() {
    if (!reuses_processes()) return;
    const Puzzle& puzzle = subject_.puzzle();
    const int audits = runner_.effort().audits;
    seen_.evidence.audited_runs = 0;  // The sample has some of the first cases again.
    audit(sample_of(*puzzle.cases, tests_, tests_.size, audits));
    if (!has_failed()) audit(sample_of(*puzzle.cases, cases_.plain, searched_, audits));
  }

  void run_under_sanitizers() {
    if (seen_.found.runs == 0 || !runner_.offers(Build::sanitized)) return;
    if (!is_clean(remembered_, Start::fresh)) {
      seen_.evidence.remembered_fails = has_failed();
      return;
    }
    if (is_clean(tests_, cases_.start)) is_clean(cases_.sanitized, cases_.start);
  }

  bool has_failed() const { return seen_.found.failure.has_value(); }

  bool reuses_processes() const {
    return std::max(cases_.start, runner_.quickest(Build::plain)) != Start::fresh;
  }

  Found find(const SweepPlan& plan, const Claim& claim = agrees_with_oracle) {
    return plan.source.units == 0 ? Found{} : find_failure(subject_, claim, plan, options_);
  }

  // Makes the runs, and any failure, the search's own.
  void count(const Found& found) {
    seen_.found = {seen_.found.runs + found.runs, found.failure, found.trial};
  }

  void audit(const CaseSource& sample) {
    const Found found =
        find({"auditing", sample, kFresh, std::max(options_.seconds / 6, kLeastAuditSeconds)});
    if (found.failure) return count(found);
    seen_.evidence.audited_runs += found.runs;
  }

  // A run that did not reach its end shows neither undefined behaviour nor its absence.
  bool is_clean(const CaseSource& source, Start start) {
    const Found found = find(
        {"sanitizing", source, {Build::sanitized, start}, options_.seconds / 3}, reaches_its_end);
    if (found.trial.verdict == Verdict::undefined_behavior) {
      seen_.build = Build::sanitized;
      count(found);
      return false;
    }
    seen_.evidence.sanitized_runs += found.runs - (found.failure ? 1 : 0);
    if (!found.failure) return true;
    if (options_.store != nullptr) options_.store->retract(*found.failure);
    seen_.notes.push_back(
        tr("A run under sanitizers did not reach its end, so the rest of that check was "
           "skipped: {:.400}",
           found.trial.detail));
    return false;
  }

  SystemUnderTest& subject_;
  Runner& runner_;
  const CasePlan& cases_;
  const Options& options_;
  const CaseSource remembered_ = listed(options_.remembered);
  const CaseSource tests_ = listed(options_.tests);
  Start start_of_tests_ = Start::fresh;
  std::int64_t searched_ = 0;
  CaseCounter counter_{subject_.puzzle()};
  SearchEnd seen_;
};

// Undefined behaviour may well be the cause of another failure.
void consult_sanitizers(SystemUnderTest& subject, Result& result) {
  const Verdict verdict = result.verdict();
  if (verdict == Verdict::timeout || verdict == Verdict::output_limit || result.interrupted) return;
  try {
    if (!subject.runner().offers(Build::sanitized)) return;
    const Trial trial = subject.judge(has_no_undefined_behavior, result.counterexample->input(),
                                      {Build::sanitized, Start::fresh});
    if (!trial.failed()) return;
    result.notes.push_back(tr("Undefined behaviour here: {}", trial.detail));
  } catch (const Interrupted&) {
    result.interrupted = true;
  }
}

Result concluded(SystemUnderTest& subject, const SearchEnd& end, const Options& options) {
  const Build build = end.build;
  Result result = conclude(subject, claim_for(build), end.found, build, options);
  result.evidence = end.evidence;
  result.add_notes(end.notes);
  if (result.counterexample) result.evidence.sanitized_runs = 0;
  if (result.counterexample && build == Build::plain) consult_sanitizers(subject, result);
  return result;
}

// Debug prints come on almost any input, so shrinking for them would end at one that says nothing.
std::optional<Result> concluded_despite_prints(SystemUnderTest& subject, Found found,
                                               const Options& options) {
  if (found.trial.verdict != Verdict::bad_output || found.trial.actual.empty()) return {};
  const std::vector<Input> ordinary = subject.puzzle().cases->ordinary_cases();
  const auto prints_on = [&](const Input& input) {
    return subject.judge(agrees_with_oracle, input, kFresh).verdict == Verdict::bad_output;
  };
  if (std::ranges::none_of(ordinary, prints_on)) return {};

  const Trial own = subject.judge(agrees_but_for_prints, *found.failure, kFresh);
  if (own.failed() && !subject.judge(agrees_but_for_prints, ordinary.front(), kFresh).failed()) {
    found.trial = own;
    Result result = conclude(subject, agrees_but_for_prints, found, Build::plain, options);
    result.notes.push_back(
        tr("It prints more than the answer. The last number was taken as that."));
    return result;
  }
  return Result{
      .runs = found.runs,
      .counterexample = unshrunk(subject.puzzle(), found.trial, found.runs),
      .notes = {
          tr("It prints more than the answer on other inputs too, so this one was not shrunk.")}};
}

}  // namespace

SearchEnd look_for_failure(SystemUnderTest& subject, const CasePlan& cases,
                           const Options& options) {
  return Search(subject, cases, options).run();
}

Result check_answers(SystemUnderTest& subject, const CasePlan& cases, const Options& options) {
  return concluded(subject, look_for_failure(subject, cases, options), options);
}

std::int64_t sanitized_share(std::int64_t runs) {
  return runs == kEndless ? runs : std::max(std::min<std::int64_t>(runs, 1000), runs / 20);
}

Result check(SystemUnderTest& subject, std::uint64_t seed, std::int64_t runs,
             const Options& options) {
  const Puzzle& puzzle = subject.puzzle();
  runs = std::min(runs, puzzle.cases->count());
  puzzle.cases->draw(seed,
                     0);  // What a puzzle makes at its first draw is then made before any fork.
  return check_answers(
      subject,
      {drawn(*puzzle.cases, seed, runs), drawn(*puzzle.cases, seed, sanitized_share(runs))},
      options);
}

Result minimize(SystemUnderTest& subject, const Input& input, const Options& options) {
  const CaseSource one = listed({input});
  const SearchEnd end = look_for_failure(subject, {one, one, Start::fresh}, options);
  if (std::optional<Result> result = concluded_despite_prints(subject, end.found, options)) {
    return *result;
  }
  return concluded(subject, end, options);
}

}  // namespace snakecheck::search
