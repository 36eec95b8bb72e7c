#include "search/case_counter.h"

#include <bit>

#include "os/messages.h"
#include "search/sound_checker.h"

namespace snakecheck::search {

namespace {

void add_usage(const ResourceUse& one, ResourceUse& most) {
  most = {std::max(most.processor_seconds, one.processor_seconds),
          std::max(most.peak_bytes, one.peak_bytes)};
}

}  // namespace

std::int64_t CaseCounter::skipped() const { return counts_.skipped(); }

Claim CaseCounter::measuring(Claim claim) {
  if (!is_wanted_) return claim;
  return [this, claim = std::move(claim)](SystemUnderTest& subject, const Input& input, Mode mode) {
    Trial trial = claim(subject, input, mode);
    const std::scoped_lock lock(mutex_);
    if (!trial.failed()) add_usage(trial.usage, most_used_);
    return trial;
  };
}

Claim CaseCounter::counting(Claim claim) {
  if (!is_wanted_) return claim;
  return [this, claim = measuring(std::move(claim))](SystemUnderTest& subject, const Input& input,
                                                     Mode mode) {
    Trial trial = claim(subject, input, mode);
    const std::size_t hash = input.hash();
    const std::vector<Reach> reach = trial.failed() || trial.skipped == Skip::invalid
                                         ? std::vector<Reach>()
                                         : puzzle_.cases->reach_of(input);
    const std::scoped_lock lock(mutex_);
    for (const Reach& one : reach) add_reach(one, reach_);

    if (trial.skipped == Skip::too_much) {
      ++counts_.too_much;
    } else if (trial.skipped == Skip::invalid) {
      ++counts_.invalid;
    } else if (trial.skipped == Skip::disputed) {
      ++counts_.disputed;
    } else if (!trial.failed()) {
      ++passes_;
      empty_answers_ += trial.has_empty_answer ? 1 : 0;
      if (counts_.distinct == kMostDistinct || !passed_.insert(hash).second) return trial;
      // The smallest cases come first, and for those any output may be right.
      if (std::has_single_bit(static_cast<std::uint64_t>(++counts_.distinct)))
        some_passed_.push_back(input);
    }
    return trial;
  };
}

void CaseCounter::conclude(bool is_no_pass, Evidence& evidence,
                           std::vector<std::string>& notes) const {
  if (!is_wanted_) return;
  evidence.counts = counts_;
  evidence.sources = puzzle_.cases->sources();
  evidence.reach = reach_;

  if (is_no_pass) return;
  if (counts_.disputed > passes_) {
    throw PuzzleError(
        fmt::format("the class has no clear majority on {} of {} cases, so there is no verdict: "
                    "give --oracle FILE",
                    counts_.disputed, counts_.disputed + passes_));
  }
  if (passes_ == 0 && counts_.too_much + counts_.invalid > 0) {
    throw PuzzleError(
        fmt::format("there is no verdict, since every case was skipped: {} were too much for the "
                    "oracle, and {} "
                    "were invalid. --oracle-limit gives the oracle longer",
                    counts_.too_much, counts_.invalid));
  }
  constexpr int kFewestSuspicious = 5;
  if (passes_ >= kFewestSuspicious && empty_answers_ == passes_) {
    throw PuzzleError(fmt::format(
        "the oracle has printed nothing on all {} cases, so there is no verdict", passes_));
  }
  require_sound_checker(puzzle_, some_passed_);
  if (counts_.distinct == 1 && passes_ > 2) {
    notes.push_back(
        tr("The generator always writes the same input, so this pass rests on one case. "
           "Its first argument is a seed."));
  }
  if (counts_.too_much > 0) {
    notes.push_back(tr(
        "Cases that were too much for the oracle, and skipped: {}. --oracle-limit gives it longer.",
        counts_.too_much));
  }
  if (counts_.disputed > 0)
    notes.push_back(
        tr("Cases on which the class has no clear majority, and which were skipped: {}.",
           counts_.disputed));
  if (counts_.invalid > 0) {
    notes.push_back(tr(
        "Cases that were skipped, since the puzzle's present programs do not vouch for them: {}.",
        counts_.invalid));
  }
}

}  // namespace snakecheck::search
