#include "explain/repair.h"

#include <algorithm>
#include <climits>
#include <map>

#include "explain/fix/edit_search.h"
#include "explain/suspects.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "os/messages.h"
#include "search/check.h"

namespace snakecheck {
namespace {

using fix::EditSearch;

class Repairer {
 public:
  Repairer(search::Subject& subject, const RepairOptions& options, Repair& result)
      : subject_(subject), options_(options), result_(result) {}

  void run(const search::Input& failing) {
    refutations_.emplace(result_.source.text, failing);
    EditSearch first(subject_, result_.source.text, failing, cases_);

    try_edits(first, fix::kLongShot - 1);
    try_a_second_edit(first);
    try_edits(first, INT_MAX);
    try_a_second_edit(first);
    if (goes_on()) first.add_pairs();
    try_edits(first, INT_MAX);

    if (result_.patch) return;
    result_.is_cut_short = !has_time();
    result_.suspects = suspects_of(subject_.runner(), first);
  }

 private:
  bool has_time() const {
    os::throw_if_interrupted();
    return watch_.seconds() < options_.seconds * 2 / 3;
  }

  bool goes_on() const { return !result_.patch && has_time(); }

  void try_edits(EditSearch& edits, int highest_cost) {
    while (goes_on()) {
      options_.workers.progress("fixing", result_.candidates, 0);
      const std::int64_t before = edits.tried();
      const std::optional<int> survivor =
          edits.next_survivor(highest_cost, options_.workers.jobs, [this] { return has_time(); });
      result_.candidates += edits.tried() - before;
      if (!survivor) return;
      check_patch(edits, edits.text_of(*survivor));
    }
  }

  // An edit that mends some cases and breaks none may be one of two that are needed.
  void try_a_second_edit(const EditSearch& first) {
    const auto best = std::ranges::max_element(first.scores());
    if (!goes_on() || best == first.scores().end() || *best <= best_score_) return;
    best_score_ = *best;
    const int index = static_cast<int>(best - first.scores().begin());
    const std::string text = first.text_of(index);
    const std::optional<search::Input> failing =
        refutations_.contains(text) ? refutations_.at(text) : first.refutation_of(index);
    if (!failing) return;
    EditSearch second(subject_, text, *failing, cases_);
    try_edits(second, fix::kOversight + 4);
  }

  // A whole default check of the real build. A failure makes the test set stricter.
  void check_patch(EditSearch& edits, const std::string& text) {
    std::shared_ptr<Runner> runner;
    try {
      runner = subject_.runner().with_text(text, false);
    } catch (const BuildError&) {
      return;
    }
    // A second edit may undo the first, and a new seed need not come upon a rare failure again.
    std::vector<search::Input> tests = edits.tests().failing();
    for (const auto& refuted : refutations_) tests.push_back(refuted.second);
    const auto progress = [&](std::string_view, std::int64_t done, std::int64_t all) {
      options_.workers.progress("checking a patch", done, all);
    };
    search::Subject patched(subject_.shared_puzzle(), runner);
    const search::Puzzle::Extent extent = subject_.puzzle().default_extent(*runner);
    const search::Result checked =
        search::check(patched, options_.seed, options_.cases.value_or(extent.cases),
                      {.workers = {options_.workers.jobs, progress},
                       .seconds = extent.seconds,
                       .minimize = {.seconds = 1},
                       .tests = std::move(tests)});
    if (checked.counterexample) {
      refutations_.emplace(text, checked.counterexample->input());
      edits.tests().add_refutation(checked.counterexample->input());
      return;
    }
    result_.patch = fix::patch_for(result_.source, text);
    result_.notes = checked.notes;
    for (const std::string& note : patched.notes()) {
      if (std::ranges::count(subject_.notes(), note) == 0) result_.notes.push_back(note);
    }
    result_.cases = checked.runs;
    result_.seed = options_.seed;
  }

  search::Subject& subject_;
  const RepairOptions& options_;
  Repair& result_;
  os::Stopwatch watch_;
  const std::vector<search::Input> cases_ = subject_.puzzle().quick_cases();
  double best_score_ = 0.2;
  std::map<std::string, search::Input> refutations_;  // By the text that has failed a whole check.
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
      Repairer(subject, options, result).run(found.input());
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
