#include "search/case_counter.h"

#include <bit>

#include "os/messages.h"
#include "search/sound_checker.h"

namespace snakecheck::search {

std::int64_t CaseCounter::skipped() const { return counts_.too_much + counts_.invalid; }

Claim CaseCounter::counting(Claim claim) {
  if (!is_wanted_) return claim;
  return [this, claim = std::move(claim)](SystemUnderTest& subject, const Input& input, Mode mode) {
    Trial trial = claim(subject, input, mode);
    const std::size_t hash = input.hash();
    const std::scoped_lock lock(mutex_);
    if (trial.skipped == Skip::too_much) {
      ++counts_.too_much;
    } else if (trial.skipped == Skip::invalid) {
      ++counts_.invalid;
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

void CaseCounter::conclude(bool has_failed, Evidence& evidence,
                           std::vector<std::string>& notes) const {
  if (!is_wanted_) return;
  evidence.counts = counts_;
  if (has_failed) return;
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
  if (counts_.invalid > 0) {
    notes.push_back(tr(
        "Cases that were skipped, since the puzzle's present programs do not vouch for them: {}.",
        counts_.invalid));
  }
}

}  // namespace snakecheck::search
