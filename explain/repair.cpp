#include "explain/repair.h"

#include <algorithm>
#include <array>
#include <climits>
#include <list>
#include <tuple>

#include "explain/fix/edit_search.h"
#include "explain/patch_trials.h"
#include "explain/suspects.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "os/messages.h"
#include "search/tracing.h"

namespace snakecheck {
namespace {

using fix::EditChain;
using fix::EditSearch;

constexpr std::size_t kMostLinks = 5;

// On fewer distinct inputs, a patch may pass by chance.
constexpr std::int64_t kFewestInputs = 10;

// The candidates of a text are tried in rounds: up to these costs, and then all the rest. Any later
// rounds only follow further partial edits.
constexpr std::array kHighestCosts{fix::kGuess - 1, fix::kLongShot - 1};
constexpr int kRoundOfGuesses = 1;

constexpr int kRounds = 6;

// A shorter text is searched whole sooner than its coverage is measured.
constexpr int kLinesWorthTracing = 150;

// How long it looks for a better patch, once it has one that passes with a false state.
constexpr double kSecondsForABetterPatch = 10;

// A text whose next edit is looked for: the original, or what a chain of edits has made of it.
struct Attempt {
  EditChain chain;
  search::Trial failure;
  int penalty = 0;           // The sum over its links; see penalty_of.
  bool breaks_none = false;  // Whether its last link breaks no passing case.
  int round = 0;             // The next one.
  bool is_followed = false;  // Whether another attempt goes on from a likely edit of this one.
  std::unique_ptr<EditSearch> edits{};

  bool is_original() const { return chain.links().empty(); }
  bool is_over() const { return round == kRounds; }
  int highest_cost() const {
    return round < std::ssize(kHighestCosts) ? kHighestCosts.at(round) : INT_MAX;
  }

  // The lower, the sooner. Each round without a result adds two points to the penalty, so that
  // other attempts get their turn. With equal points, the longer chain of edits goes first.
  auto rank() const {
    return std::tuple(is_over(), penalty + 2 * round, -std::ssize(chain.links()));
  }
};

// How likely it is that an edit mends its cases only by chance. It gets a point for each level of
// cost, and one if it breaks more than a tenth as many cases as it mends.
int penalty_of(const fix::Candidate& edit, const fix::Effect& effect) {
  return (edit.cost >= fix::kOversight ? 1 : 0) + (edit.cost >= fix::kGuess ? 1 : 0) +
         (effect.broken * 10 > effect.mended ? 1 : 0);
}

std::string too_few_inputs() {
  return tr("there are too few inputs to check a patch on. --generator or --format gives more");
}

class Repairer {
 public:
  Repairer(search::SystemUnderTest& subject, const RepairOptions& options, Repair& result)
      : subject_(subject), options_(options), result_(result), trials_(subject, options) {}

  void run(const search::Trial& failure) {
    known_failures_.push_back(failure.input);
    Attempt& original = attempts_.emplace_back(Attempt{EditChain(result_.source.text), failure});
    prepare(original);
    while (goes_on()) {
      Attempt& next = *std::ranges::min_element(attempts_, {}, &Attempt::rank);
      if (next.is_over()) break;
      advance(next);
    }
    for (const EditChain& chain : with_false_state_) {
      const auto patched = result_.patch ? nullptr : trials_.subject_with(chain.text(), false);
      if (patched) accept_if_it_passes(chain, *patched);
    }
    if (result_.patch) return;
    result_.is_cut_short = !has_time();
    result_.untried = original.edits->untried();
    result_.suspects =
        suspects_of(subject_.runner(), *original.edits, failure, options_.inspection);
    if (const Attempt* partial = partial_patch()) {
      result_.hunks = trials_.hunks_of(partial->chain, true);
      result_.remaining = partial->failure;
    }
  }

 private:
  bool has_time() const {
    os::throw_if_interrupted();
    return watch_.seconds() < deadline_;
  }

  bool goes_on() const { return !result_.patch && has_time(); }

  std::optional<Coverage> coverage() const {
    if (std::ranges::count(result_.source.text, '\n') < kLinesWorthTracing) return std::nullopt;
    return search::coverage_of(subject_.runner(), search::listed(cases_), 1,
                               {options_.workers.jobs});
  }

  void prepare(Attempt& attempt) const {
    if (attempt.edits) return;
    fix::Focus focus{fix::lines_named_in(attempt.failure.detail, result_.source.path)};
    if (const auto& divergence = options_.inspection.divergence;
        divergence && attempt.is_original()) {
      focus.lines.insert(divergence->line);
      focus.variable = divergence->variable;
    }
    attempt.edits = std::make_unique<EditSearch>(
        subject_, attempt.chain.text(), attempt.failure.input, cases_, focus, options_.model,
        attempt.is_original() ? coverage() : std::nullopt, has_time_);
  }

  // Looks for the last edit that the attempt needs, up to the next one that passes the test set. At
  // the end of a round, the best edit that mends only some cases starts a new attempt.
  void advance(Attempt& attempt) {
    prepare(attempt);
    EditSearch& edits = *attempt.edits;
    options_.workers.progress("edits tried for a patch", result_.candidates, 0);
    const std::int64_t before = edits.tried();
    const std::optional<int> survivor =
        edits.next_survivor(attempt.highest_cost(), options_.workers.jobs, has_time_);
    result_.candidates += edits.tried() - before;
    if (survivor) return follow_survivor(attempt, *survivor);
    if (attempt.round == kRoundOfGuesses && attempt.penalty <= 1 &&
        edits.search_by_values(subject_.runner(), options_.workers.jobs, has_time_))
      return;
    if (!follow_best_partial_edit(attempt)) follow_nearest_output(attempt);
    if (attempt.round == kRoundOfGuesses && !attempt.is_followed && edits.look_wider()) return;
    ++attempt.round;
  }

  static EditChain with_edit(const Attempt& attempt, int candidate) {
    return attempt.chain.with({attempt.edits->change_of(candidate),
                               attempt.edits->scores()[candidate].mended,
                               attempt.edits->candidates()[candidate].rule});
  }

  void follow_survivor(Attempt& attempt, int survivor) {
    EditSearch& edits = *attempt.edits;
    const std::optional<search::Trial> refutation = consider(with_edit(attempt, survivor));
    if (!refutation) return edits.discard(survivor);
    edits.tests().add_refutation(refutation->input);
    // It has mended every known failure, so what is left may be another mistake.
    const bool is_older_than_the_edit = refutation->verdict == Verdict::undefined_behavior ||
                                        edits.builder().original()(refutation->input).failed();
    if (!is_older_than_the_edit) return;
    edits.pass_over(survivor);
    start_attempt(attempt, survivor, {}, *refutation);
  }

  // False if there is none.
  bool follow_best_partial_edit(Attempt& attempt) {
    while (goes_on() && attempt.chain.links().size() + 1 < kMostLinks) {
      const auto best = attempt.edits->next_partial_edit(options_.workers.jobs);
      if (!best) return false;
      const auto patched = trials_.subject_with(with_edit(attempt, best->candidate).text(), true);
      // Where a program reads outside its arrays, an edit may seem to help in a shared build only.
      const search::Input& mended = attempt.edits->scores()[best->candidate].mended;
      if (!patched ||
          search::run_trial(patched->puzzle(), patched->runner(), mended, {}).failed() ||
          trials_.reads_past_its_input(*patched, cases_)) {
        attempt.edits->discard(best->candidate);
        continue;
      }
      if (const auto next = trials_.quick_check(*patched, {best->refutation}).counterexample) {
        start_attempt(attempt, best->candidate, best->effect, next->trial);
        return true;
      }
    }
    return false;
  }

  // Where every case meets several mistakes, no edit mends any. One may still get nearer.
  void follow_nearest_output(Attempt& attempt) {
    const std::optional<int> best = attempt.edits->next_nearer_edit();
    if (!best || !goes_on()) return;
    const auto patched = trials_.subject_with(with_edit(attempt, *best).text(), true);
    if (!patched) return;
    if (const auto next = trials_.quick_check(*patched, {attempt.failure.input}).counterexample)
      start_attempt(attempt, *best, {.mended = 0, .broken = 1}, next->trial);
  }

  void start_attempt(Attempt& from, int candidate, const fix::Effect& effect,
                     const search::Trial& failure) {
    const EditChain chain = with_edit(from, candidate);
    const auto is_the_same = [&](const Attempt& other) {
      return other.chain.text() == chain.text();
    };
    if (failure.verdict == Verdict::flaky || chain.links().size() == kMostLinks ||
        rewrites_too_much(chain) || std::ranges::any_of(attempts_, is_the_same))
      return;
    const int penalty = penalty_of(from.edits->candidates()[candidate], effect);
    from.is_followed = from.is_followed || penalty <= 1;
    known_failures_.push_back(failure.input);
    attempts_.push_back({chain, failure, from.penalty + penalty, effect.broken == 0});
  }

  // The first edit with no penalty, if there is one.
  const Attempt* partial_patch() const {
    if (!attempts_.front().edits->tests().has_enough_passing()) return nullptr;
    const auto found = std::ranges::find_if(attempts_, [](const Attempt& attempt) {
      return attempt.chain.links().size() == 1 && attempt.penalty == 0 && attempt.breaks_none;
    });
    return found == attempts_.end() ? nullptr : &*found;
  }

  // Its author would not know it again.
  bool rewrites_too_much(const EditChain& chain) const {
    constexpr std::size_t kAlwaysAllowed = 3;
    return fix::changed_lines(result_.source.text, chain.text()) >
           std::max(kAlwaysAllowed, attempts_.front().edits->outline().statements.size() / 3);
  }

  // Takes a chain that has passed its test set further. Returns how it fails, if it does.
  std::optional<search::Trial> consider(const EditChain& chain) {
    if (rewrites_too_much(chain)) return std::nullopt;
    const std::unique_ptr<search::SystemUnderTest> patched =
        trials_.subject_with(chain.text(), false);
    if (!patched || trials_.reads_past_its_input(*patched, cases_)) return std::nullopt;
    if (const auto found = trials_.quick_check(*patched, known_failures_).counterexample)
      return found->trial;
    // It may have switched on a line that does harm wherever there is no sandbox.
    if (!patched->runner().refusal_on(known_failures_.front().text()).empty()) return std::nullopt;
    const PatchTrials::State state = trials_.state_of(*patched, known_failures_.front());
    if (state == PatchTrials::State::spoiled || trials_.leaves_dead_code(*patched, known_failures_))
      return std::nullopt;
    if (state == PatchTrials::State::still_false) {
      with_false_state_.push_back(chain);
      deadline_ = std::min(deadline_, watch_.seconds() + kSecondsForABetterPatch);
      return std::nullopt;
    }
    if (const EditChain shortest = trials_.without_needless_links(chain);
        shortest.links().size() < chain.links().size()) {
      if (const auto subject = trials_.subject_with(shortest.text(), false))
        accept_if_it_passes(shortest, *subject);
    }
    return result_.patch ? std::nullopt : accept_if_it_passes(chain, *patched);
  }

  // The whole check. A new seed need not come upon a rare failure again, so the known ones come
  // first.
  std::optional<search::Trial> accept_if_it_passes(const EditChain& chain,
                                                   search::SystemUnderTest& patched) {
    const bool is_rare = attempts_.front().edits->tests().is_failure_rare();
    const search::Result checked = trials_.whole_check(patched, known_failures_, is_rare);
    if (checked.counterexample) {
      known_failures_.push_back(checked.counterexample->input());
      return checked.counterexample->trial;
    }
    if (checked.evidence.counts && checked.evidence.counts->distinct < kFewestInputs) {
      throw InputError(too_few_inputs());
    }
    result_.patch = fix::patch_for(result_.source, chain.text());
    result_.notes = checked.notes;
    result_.cases = checked.runs;
    result_.seed = options_.seed;
    result_.hunks = trials_.hunks_of(chain, false);
    return std::nullopt;
  }

  search::SystemUnderTest& subject_;
  const RepairOptions& options_;
  Repair& result_;
  PatchTrials trials_;
  os::Stopwatch watch_;
  double deadline_ = options_.seconds * 2 / 3;
  const std::vector<search::Input> cases_ = subject_.puzzle().cases->quick_cases();
  const std::function<bool()> has_time_ = [this] { return has_time(); };
  std::list<Attempt> attempts_;
  std::vector<search::Input> known_failures_;
  std::vector<EditChain> with_false_state_;  // They pass the quick check, and are the last resort.
};

}  // namespace

Repair repair(search::SystemUnderTest& subject, const search::Counterexample& found,
              const RepairOptions& options) {
  Repair result{*subject.runner().source()};
  const Language& language = *find_language(result.source.path);
  if (language.variants.lexer.empty()) {
    result.obstacle = tr("it does not know {}", language.name);
  } else if (found.trial.verdict == Verdict::flaky) {
    result.obstacle = tr("a failure that comes and goes cannot be shown to be mended");
  } else if (found.trial.is_unconfirmed()) {
    result.obstacle = tr("the failure is unconfirmed");
  } else if (subject.puzzle().cases->count() < kFewestInputs - std::ssize(options.tests)) {
    result.obstacle = too_few_inputs();
  } else {
    try {
      Repairer(subject, options, result).run(found.trial);
    } catch (const Interrupted&) {
      throw;
    } catch (const HarnessError&) {
      throw;
    } catch (const std::runtime_error& error) {  // The counterexample stands all the same.
      result.obstacle = error.what();
    }
  }
  return result;
}

}  // namespace snakecheck
