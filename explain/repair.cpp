#include "explain/repair.h"

#include <algorithm>
#include <atomic>
#include <map>

#include "explain/fix/panel.h"
#include "explain/suspects.h"
#include "oracle/oracle.h"
#include "os/clock.h"
#include "os/interrupt.h"
#include "os/messages.h"
#include "os/parallel.h"
#include "search/check.h"
#include "subjects/engines.h"

namespace snakecheck {
namespace {

using fix::Candidate;

// The search for one more edit of one text.
class Round {
 public:
  Round(Runner& runner, const std::string& text, const Case& failing)
      : outline(code::Tokens(text, find_language(runner.source()->path)->variants.lexer)),
        stage(runner, outline, failing, oracle::play(failing).end_time),
        panel(failing, stage.original()),
        candidates(fix::candidates_for(outline)) {
    line_up();
  }

  void add_pairs() {
    std::ranges::move(fix::pairs_of(candidates, outline), std::back_inserter(candidates));
    line_up();
  }

  std::int64_t tried() const { return std::ranges::count(is_tried_, 1); }

  // The cheapest of those up to `cost` that passes the panel and has not been returned before.
  std::optional<int> next_survivor(int cost, int jobs, const std::function<bool()>& has_time) {
    for (std::vector<int>& batch : batches_)
      std::erase_if(batch, [&](int index) { return is_tried_[index] != 0; });
    std::vector<std::vector<int>> batches = batches_;
    std::erase_if(batches, [&](const std::vector<int>& batch) {
      return batch.empty() || candidates[batch[0]].cost > cost;
    });
    std::atomic<int> best = INT_MAX;
    os::in_parallel(std::ssize(batches), jobs, [&](std::int64_t number) {
      if (batches[number].front() > best) return has_time();
      stage.play(candidates, batches[number], [&](int index, const fix::Player& player) {
        if (index > best || !has_time()) return false;
        if (const double score = panel.score(player); score < 1) {
          scores[index] = score;
          is_tried_[index] = 1;
          return true;
        }
        for (int old = best; index < old && !best.compare_exchange_weak(old, index);) {
        }
        return false;
      });
      // What did not build is not tried again.
      for (const int index : batches[number]) {
        if (index < best && has_time()) is_tried_[index] = 1;
      }
      return has_time() && best == INT_MAX;
    });
    if (best == INT_MAX) return std::nullopt;
    scores[best] = kSurvivorsScore;
    is_tried_[best] = 1;
    return best.load();
  }

  std::string text_of(int index) const {
    return fix::edited(outline.tokens.text(), candidates[index].edits);
  }

  code::Outline outline;
  fix::Stage stage;
  fix::Panel panel;
  std::vector<Candidate> candidates;
  std::vector<double> scores;

 private:
  // It counts only once a whole check has refuted the survivor.
  static constexpr double kSurvivorsScore = 0.99;

  void line_up() {
    scores.resize(candidates.size());
    is_tried_.resize(candidates.size());
    batches_ = stage.batches(candidates);
  }

  std::vector<std::uint8_t> is_tried_;  // Not bool, since threads write neighbours.
  std::vector<std::vector<int>> batches_;
};

class Repairer {
 public:
  Repairer(Runner& runner, const RepairOptions& options, Repair& result)
      : runner_(runner), options_(options), result_(result) {}

  void run(const Case& failing) {
    refutations_.emplace(result_.source.text, failing);
    Round first(runner_, result_.source.text, failing);
    if (search(first, fix::kLongShot - 1) || search_after_best(first) || search(first, INT_MAX) ||
        search_after_best(first)) {
      return;
    }
    if (has_time()) first.add_pairs();
    if (search(first, INT_MAX)) return;
    result_.is_cut_short = !has_time();
    result_.suspects = suspects_of(
        {runner_, first.outline, first.stage, first.panel, first.candidates, first.scores});
  }

 private:
  bool has_time() const {
    os::throw_if_interrupted();
    return watch_.seconds() < options_.seconds * 2 / 3;
  }

  bool search(Round& round, int cost) {
    while (has_time()) {
      options_.workers.progress("fixing", result_.candidates, 0);
      const std::int64_t before = round.tried();
      const std::optional<int> survivor =
          round.next_survivor(cost, options_.workers.jobs, [this] { return has_time(); });
      result_.candidates += round.tried() - before;
      if (!survivor) return false;
      if (confirm(round, round.text_of(*survivor))) return true;
    }
    return false;
  }

  // An edit that mends some games and breaks none may be one of two that are needed.
  bool search_after_best(Round& first) {
    const auto best = std::ranges::max_element(first.scores);
    if (!has_time() || best == first.scores.end() || *best <= best_score_) return false;
    best_score_ = *best;
    const int index = static_cast<int>(best - first.scores.begin());
    const std::string text = first.text_of(index);
    std::optional<Case> failing;
    if (refutations_.contains(text)) {
      failing = refutations_.at(text);
    } else {
      first.stage.play(first.candidates, std::array{index}, [&](int, const fix::Player& player) {
        failing = first.panel.refute(player);
        return true;
      });
    }
    if (!failing) return false;
    Round second(runner_, text, *failing);
    return search(second, fix::kOversight + 4);
  }

  // A whole default check of the real build. A failure makes the panel stricter.
  bool confirm(Round& round, const std::string& text) {
    std::shared_ptr<Runner> patched;
    try {
      patched = runner_.with_text(text, false);
    } catch (const BuildError&) {
      return false;
    }
    // A second edit may undo the first, and a new seed need not come upon a rare failure again.
    std::vector<Case> tests = round.panel.failing();
    for (const auto& refuted : refutations_) tests.push_back(refuted.second);
    const std::int64_t cases = options_.cases.value_or(patched->can().default_cases);
    const auto progress = [&](std::string_view, std::int64_t done, std::int64_t all) {
      options_.workers.progress("checking a patch", done, all);
    };
    const Result checked = check(*patched, options_.seed, cases,
                                 {.workers = {options_.workers.jobs, progress},
                                  .seconds = kDefaultSeconds,
                                  .minimize = {.seconds = 1},
                                  .tests = std::move(tests)});
    if (checked.counterexample) {
      refutations_.emplace(text, checked.counterexample->game);
      round.panel.add_refutation(checked.counterexample->game);
      return false;
    }
    result_.patch = fix::patch_for(result_.source, text);
    result_.cases = checked.runs;
    result_.seed = options_.seed;
    return true;
  }

  Runner& runner_;
  const RepairOptions& options_;
  Repair& result_;
  os::Stopwatch watch_;
  double best_score_ = 0.2;
  std::map<std::string, Case> refutations_;  // By the text that has failed a whole check on it.
};

}  // namespace

Repair repair(Runner& runner, const Counterexample& found, const RepairOptions& options) {
  Repair result{*runner.source()};
  const Language& language = *find_language(result.source.path);
  if (language.variants.lexer.empty()) {
    result.obstacle = tr("it does not know {}", language.name);
  } else if (found.judgement.verdict == Verdict::flaky) {
    result.obstacle = tr("a failure that comes and goes cannot be shown to be mended");
  } else {
    try {
      Repairer(runner, options, result).run(found.game);
    } catch (const Interrupted&) {
      throw;
    } catch (const EnginesDiffer&) {
      throw;
    } catch (const std::runtime_error& error) {  // The counterexample stands all the same.
      result.obstacle = error.what();
    }
  }
  return result;
}

}  // namespace snakecheck
