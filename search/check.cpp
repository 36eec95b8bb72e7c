#include "search/check.h"

#include <algorithm>
#include <set>

#include "os/clock.h"
#include "os/errors.h"
#include "os/messages.h"
#include "search/case_counter.h"
#include "search/claims.h"
#include "search/conclude.h"
#include "search/conclude_at_scale.h"
#include "search/costly_cases.h"
#include "search/failure_store.h"
#include "search/find.h"

namespace snakecheck::search {
namespace {

constexpr Mode kFresh{.start = Start::fresh};
constexpr double kLeastAuditSeconds = 5;
constexpr double kLargeSeconds = 6;  // No large case is begun after that.

// Large cases come after this many small ones, or this long, so that a timeout is told soon.
constexpr std::int64_t kOpeningCases = 1024;
constexpr double kOpeningSeconds = 1.5;

// What the other steps may add to the time of the search.
constexpr double kSecondsBesides = 12;

// The climb towards costly cases takes a run for so many of the search.
constexpr std::int64_t kCasesForAClimbingRun = 20;
constexpr double kClimbSeconds = 2;

bool is_sample(const Input& input) { return input.test() != nullptr && input.test()->is_sample(); }

class Search {
 public:
  Search(SystemUnderTest& subject, const CasePlan& cases, const Options& options)
      : subject_(subject), runner_(subject.runner()), cases_(cases), options_(options) {}

  SearchEnd run() {
    try_remembered_failures();
    if (!has_failed()) try_tests();
    if (!has_failed()) search();

    seen_.evidence.limits = runner_.limits();
    const bool has_cases = tests_.size > 0 || cases_.plain.units > 0;
    counter_.conclude(has_failed() || unconfirmed_ || !has_cases, seen_.evidence, seen_.notes);
    if (!has_failed()) seen_.found.runs -= counter_.skipped();
    if (!has_failed()) audit_in_fresh_processes();
    seen_.evidence.most_used = counter_.most_used();
    if (!has_failed()) run_under_sanitizers();
    if (!has_failed() && unconfirmed_) std::tie(seen_.found, seen_.build) = *unconfirmed_;
    return seen_;
  }

 private:
  // One that nobody vouches for any more is kept, but does not count.
  void try_remembered_failures() {
    const Claim if_vouched_for = [](SystemUnderTest& subject, const Input& input, Mode mode) {
      Trial trial = agrees_with_oracle(subject, input, mode);
      return trial.is_unconfirmed() ? Trial{.skipped = Skip::invalid} : trial;
    };
    count(find({"earlier failures", remembered_, impatient(Start::fresh)},
               counter_.counting(if_vouched_for)));
    seen_.evidence.remembered = static_cast<int>(remembered_.size - counter_.skipped());
    seen_.evidence.remembered_fails = has_failed();
  }

  // The puzzle's fixed cases, and then the user's tests. Each is read when it is wanted.
  CaseSource all_tests() const {
    const Cases& own = *subject_.puzzle().cases;
    const std::int64_t fixed = cases_.has_fixed_cases ? own.fixed_count() : 0;
    return indexed(fixed + std::ssize(options_.tests), [this, &own, fixed](std::int64_t i) {
      return i < fixed ? own.draw(0, i) : options_.tests[i - fixed];
    });
  }

  void try_tests() {
    const Found found = find({.stage = "tests",
                              .source = tests_,
                              .mode = impatient(Start::in_place),
                              .is_run_whole = true},
                             counter_.counting(agrees_with_oracle));
    count(found);
    start_of_tests_ = runner_.quickest(Build::plain);
    // The samples come first.
    std::int64_t samples = 0;
    while (samples < tests_.size && is_sample(tests_.case_at(samples))) ++samples;
    if (!found.failure || found.runs > samples) seen_.evidence.samples = static_cast<int>(samples);
  }

  void search() {
    // If a reused process hides a common failure, the whole search would be wasted.
    if (reuses_processes()) audit(beginning_of(cases_.plain, runner_.effort().audits / 4));
    const bool reaches_limits = cases_.large_seed && subject_.puzzle().cases->large_count() > 0;
    const double opening_seconds = reaches_limits ? std::min(kOpeningSeconds, options_.seconds) : 0;
    if (reaches_limits) {
      try_small_cases(beginning_of(cases_.plain, kOpeningCases), opening_seconds);
      try_large_cases(*cases_.large_seed);
      try_costly_cases(*cases_.large_seed);
    }
    try_small_cases(searched_ == 0 ? cases_.plain : rest_of(cases_.plain, searched_),
                    seconds_for(options_.seconds - opening_seconds));
    if (cases_.large_seed && !reaches_limits) try_costly_cases(*cases_.large_seed);
    const bool tests_passed_untrusted = runner_.quickest(Build::plain) != start_of_tests_;
    if (!has_failed() && tests_passed_untrusted) {
      seen_.found.runs -= tests_.size;
      try_tests();
    }
  }

  void try_small_cases(const CaseSource& source, double seconds) {
    if (has_failed()) return;

    const Found found = find({"searching", source, impatient(cases_.start), seconds},
                             counter_.counting(agrees_with_oracle));
    searched_ += found.runs;
    count(found);
  }

  // Both kinds run in a fresh process, whose time and memory are those at a judge.
  bool is_new_large_case(const Input& input) {
    return !has_failed() && large_cases_.insert(input.hash()).second;
  }

  void try_large_cases(std::uint64_t seed) {
    const Cases& own = *subject_.puzzle().cases;
    std::optional<os::Stopwatch> watch;  // A writer may first have to learn how.
    for (std::int64_t i = 0;
         i < own.large_count() && !has_failed() && (!watch || watch->seconds() < kLargeSeconds);
         ++i) {
      const Input input = own.draw_large(seed, i, kFullScale);
      if (!input.is_set()) return;
      if (!watch) watch.emplace();
      if (!is_new_large_case(input)) continue;
      const Found found =
          find({"at the limits", listed({input}), kFresh}, counter_.counting(agrees_with_oracle));
      count(found);
      if (!found.failure) ++seen_.evidence.large_runs;
    }
  }

  void try_costly_cases(std::uint64_t seed) {
    constexpr std::int64_t kFewestRuns = 50;
    const Climb climb{seed, cases_.plain.size / kCasesForAClimbingRun,
                      std::min(kClimbSeconds, options_.seconds / 4)};
    if (has_failed() || seconds_for(kClimbSeconds) < kClimbSeconds ||
        runner_.kind() != Runner::Kind::program || climb.runs < kFewestRuns ||
        subject_.puzzle().cases->count() != kEndless)
      return;
    options_.workers.progress("looking for slow inputs", 0, 0);
    for (const Input& input :
         costly_cases(runner_, *subject_.puzzle().cases, climb, options_.workers)) {
      if (!is_new_large_case(input)) continue;
      const Found found =
          find({"at the limits", listed({input}), kFresh}, counter_.measuring(agrees_with_oracle));
      if (found.failure) count(found);
      if (!found.failure) ++seen_.evidence.costly_runs;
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

  // A hang is not waited out in a sweep; see find_failure.
  Mode impatient(Start start) const {
    const bool is_search = runner_.kind() == Runner::Kind::program && cases_.start != Start::fresh;
    return {.start = start, .time_limit = is_search ? TimeLimit::shortened : TimeLimit::full};
  }

  // A search with an end leaves the later steps less time if large cases have taken long.
  double seconds_for(double wanted) const {
    return cases_.large_seed
               ? std::min(wanted, std::max(wanted / 5,
                                           options_.seconds + kSecondsBesides - watch_.seconds()))
               : wanted;
  }

  bool has_failed() const { return seen_.found.failure.has_value(); }

  bool reuses_processes() const {
    return std::max(cases_.start, runner_.quickest(Build::plain)) != Start::fresh;
  }

  Found find(const SweepPlan& plan, const Claim& claim = agrees_with_oracle) {
    return plan.source.units == 0 ? Found{} : find_failure(subject_, claim, plan, options_);
  }

  // Makes the runs, and any failure, the search's own.
  void count(const Found& found, Build build = Build::plain) {
    const Found whole{seen_.found.runs + found.runs, found.failure, found.trial, found.shrunk_from};
    seen_.found = found.is_confirmed() ? whole : Found{whole.runs};
    if (found.is_confirmed()) seen_.build = build;
    if (found.trial.is_unconfirmed() && !unconfirmed_) unconfirmed_ = {whole, build};
  }

  void audit(const CaseSource& sample) {
    const Found found = find({"auditing", sample, impatient(Start::fresh),
                              seconds_for(std::max(options_.seconds / 6, kLeastAuditSeconds))},
                             counter_.measuring(agrees_with_oracle));
    if (found.failure) return count(found);
    seen_.evidence.audited_runs += found.runs;
  }

  // A run that did not reach its end shows neither undefined behaviour nor its absence.
  bool is_clean(const CaseSource& source, Start start) {
    const Found found = find(
        {"sanitizing", source, {Build::sanitized, start}, options_.seconds / 3}, reaches_its_end);
    if (found.trial.verdict == Verdict::undefined_behavior) {
      count(found, Build::sanitized);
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
  const CaseSource tests_ = all_tests();
  Start start_of_tests_ = Start::fresh;
  std::int64_t searched_ = 0;
  std::set<std::size_t> large_cases_;  // The hashes of those that have been run.
  CaseCounter counter_{subject_.puzzle()};
  SearchEnd seen_;
  os::Stopwatch watch_;
  std::optional<std::pair<Found, Build>> unconfirmed_;  // The first, for if nothing else is found.
};

// Undefined behaviour may well be the cause of another failure.
void consult_sanitizers(SystemUnderTest& subject, Result& result) {
  if (takes_long(result.counterexample->trial) || result.interrupted) return;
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
  Result result = breaks_a_limit_by_size(*subject.puzzle().cases, end.found)
                      ? conclude_at_scale(subject, end.found, options)
                      : conclude(subject, claim_for(build), end.found, build, options);
  result.evidence = end.evidence;
  if (end.found.failure && end.found.failure->test() != nullptr) {
    result.evidence.failed_test = end.found.failure->test()->input;
  }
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
  const Cases& cases = *subject.puzzle().cases;
  const std::int64_t fixed = cases.fixed_count();
  runs = std::min(runs, cases.count());
  if (runs != kEndless) runs = std::max<std::int64_t>(runs - fixed, 0);
  cases.draw(seed, 0);  // What a puzzle makes at its first draw is then made before any fork.
  const auto after_fixed = [&](std::int64_t i) { return cases.draw(seed, fixed + i); };
  return check_answers(subject,
                       {indexed(runs, after_fixed), indexed(sanitized_share(runs), after_fixed),
                        Start::in_place, true, seed},
                       options);
}

Result minimize(SystemUnderTest& subject, const Input& input, const Options& options) {
  const CaseSource one = listed({input});
  const SearchEnd end = look_for_failure(subject, {one, one, Start::fresh, false}, options);
  if (std::optional<Result> result = concluded_despite_prints(subject, end.found, options)) {
    return *result;
  }
  return concluded(subject, end, options);
}

}  // namespace snakecheck::search
