#include "search/case_counter.h"

#include "os/messages.h"

namespace snakecheck::search {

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
      if (counts_.distinct < kMostDistinct && passed_.insert(hash).second) ++counts_.distinct;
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
    notes.push_back(
        tr("Cases of unlikely draws that the validator rejects, and that were skipped: {}.",
           counts_.invalid));
  }
}

}  // namespace snakecheck::search
