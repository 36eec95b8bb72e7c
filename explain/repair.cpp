#include "explain/repair.h"

#include <algorithm>
#include <climits>
#include <map>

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

constexpr std::size_t kMostLinks = 4;

// A shorter text is searched whole sooner than its coverage is measured.
constexpr int kLinesWorthTracing = 150;

// How long it looks for a better patch, once it has one that passes with a false state.
constexpr double kSecondsForABetterPatch = 10;

class Repairer {
 public:
  Repairer(search::Subject& subject, const RepairOptions& options, Repair& result)
      : subject_(subject), options_(options), result_(result), trials_(subject, options) {}

  void run(const search::Judgement& failure) {
    first_failing_ = failure.input;
    known_failures_.push_back(failure.input);
    const EditChain nothing(result_.source.text);
    EditSearch first(subject_, nothing.text(), failure.input, cases_, focus_of(failure, true),
                     coverage());
    mend(nothing, first, failure.input);
    for (const EditChain& chain : with_false_state_) {
      if (!result_.patch) accept_if_it_passes(chain);
    }
    if (result_.patch) return;
    result_.is_cut_short = !has_time();
    result_.untried = first.untried();
    result_.suspects = suspects_of(subject_.runner(), first, failure, options_.inspection);
    if (partial_) result_.hunks = trials_.hunks_of(*partial_);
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

  fix::Focus focus_of(const search::Judgement& failure, bool is_of_original) const {
    fix::Focus focus{fix::lines_named_in(failure.detail, result_.source.path)};
    if (const auto& divergence = options_.inspection.divergence; divergence && is_of_original) {
      focus.lines.insert(divergence->line);
      focus.variable = divergence->variable;
    }
    return focus;
  }

  // Looks for the last edit that the chain needs, the likeliest first. After each round, the best
  // edit that mends only some cases is kept, and the search goes on from there.
  void mend(const EditChain& chain, EditSearch& edits, const search::Input& failing) {
    for (const int highest_cost : {fix::kOversight + 9, fix::kLongShot - 1, INT_MAX}) {
      try_edits(chain, edits, failing, highest_cost);
      go_on_from_best(chain, edits, failing);
    }
    if (!chain.links().empty() || !goes_on()) return;
    edits.add_pairs();
    try_edits(chain, edits, failing, INT_MAX);
  }

  void try_edits(const EditChain& chain, EditSearch& edits, const search::Input& failing,
                 int highest_cost) {
    while (goes_on()) {
      options_.workers.progress("fixing", result_.candidates, 0);
      const std::int64_t before = edits.tried();
      const std::optional<int> survivor =
          edits.next_survivor(highest_cost, options_.workers.jobs, [this] { return has_time(); });
      result_.candidates += edits.tried() - before;
      if (!survivor) return;
      const EditChain longer = chain.with({edits.candidates()[*survivor].edits, failing});
      const std::optional<search::Judgement> refutation = consider(longer);
      if (!refutation) {
        edits.discard(*survivor);
        continue;
      }
      edits.tests().add_refutation(refutation->input);
      // It has mended every known failure, so what is left may be another mistake.
      const bool is_older_than_the_edit = refutation->verdict == Verdict::undefined_behavior ||
                                          edits.builder().original()(refutation->input).failed();
      if (!is_older_than_the_edit) continue;
      edits.pass_over(*survivor);
      go_on_from(longer, *refutation);
    }
  }

  void go_on_from_best(const EditChain& chain, EditSearch& edits, const search::Input& failing) {
    const std::optional<int> best = goes_on() ? edits.next_partial_edit() : std::nullopt;
    if (!best) return;
    const EditChain longer = chain.with({edits.candidates()[*best].edits, failing});
    const std::unique_ptr<search::Subject> patched = trials_.subject_with(longer.text(), true);
    const std::optional<search::Input> refutation = edits.refutation_of(*best);
    if (!patched || !refutation) return;
    if (trials_.reads_past_its_input(*patched, cases_)) {
      edits.discard(*best);
      return go_on_from_best(chain, edits, failing);
    }
    const search::Result next = trials_.quick_check(*patched, {*refutation});
    if (next.counterexample) go_on_from(longer, next.counterexample->judgement);
  }

  void go_on_from(const EditChain& chain, const search::Judgement& failure) {
    if (failure.verdict == Verdict::flaky) return;
    if (!partial_) {
      partial_ = chain;
      result_.remaining = failure;
    }
    if (chain.links().size() == kMostLinks || !goes_on()) return;
    known_failures_.push_back(failure.input);
    EditSearch next(subject_, chain.text(), failure.input, cases_, focus_of(failure, false),
                    std::nullopt);
    mend(chain, next, failure.input);
  }

  // Takes a chain that has passed its test set further. Returns how it fails, if it does.
  std::optional<search::Judgement> consider(const EditChain& chain) {
    const std::unique_ptr<search::Subject> patched = trials_.subject_with(chain.text(), false);
    if (!patched) return std::nullopt;
    if (trials_.reads_past_its_input(*patched, cases_)) return std::nullopt;
    if (const auto found = trials_.quick_check(*patched, known_failures_).counterexample)
      return found->judgement;
    if (!trials_.keeps_true_state(*patched, first_failing_)) {
      with_false_state_.push_back(chain);
      deadline_ = std::min(deadline_, watch_.seconds() + kSecondsForABetterPatch);
      return std::nullopt;
    }
    const EditChain shortest = trials_.without_needless_links(chain);
    if (shortest.links().size() < chain.links().size()) accept_if_it_passes(shortest);
    return result_.patch ? std::nullopt : accept_if_it_passes(chain);
  }

  // The whole check. A new seed need not come upon a rare failure again, so the known ones come
  // first.
  std::optional<search::Judgement> accept_if_it_passes(const EditChain& chain) {
    const std::unique_ptr<search::Subject> patched = trials_.subject_with(chain.text(), false);
    if (!patched) return std::nullopt;
    const search::Result checked = trials_.whole_check(*patched, known_failures_);
    if (checked.counterexample) {
      known_failures_.push_back(checked.counterexample->input());
      return checked.counterexample->judgement;
    }
    result_.patch = fix::patch_for(result_.source, chain.text());
    result_.notes = checked.notes;
    result_.cases = checked.runs;
    result_.seed = options_.seed;
    result_.remaining.reset();
    if (chain.links().size() > 1) result_.hunks = trials_.hunks_of(chain);
    return std::nullopt;
  }

  search::Subject& subject_;
  const RepairOptions& options_;
  Repair& result_;
  PatchTrials trials_;
  os::Stopwatch watch_;
  double deadline_ = options_.seconds * 2 / 3;
  const std::vector<search::Input> cases_ = subject_.puzzle().quick_cases();
  search::Input first_failing_;
  std::vector<search::Input> known_failures_;
  std::vector<EditChain> with_false_state_;  // They pass the quick check, and are the last resort.
  std::optional<EditChain> partial_;
};

}  // namespace

Repair repair(search::Subject& subject, const search::Counterexample& found,
              const RepairOptions& options) {
  Repair result{*subject.runner().source()};
  const Language& language = *find_language(result.source.path);
  if (language.variants.lexer.empty()) {
    result.obstacle = tr("it does not know {}", language.name);
  } else if (found.judgement.verdict == Verdict::flaky) {
    result.obstacle = tr("a failure that comes and goes cannot be shown to be mended");
  } else {
    try {
      Repairer(subject, options, result).run(found.judgement);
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
