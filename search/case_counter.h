// Counts what a pass rests on, where a puzzle's cases may repeat or be skipped.
#pragma once

#include <mutex>
#include <string>
#include <unordered_set>
#include <vector>

#include "search/search_result.h"
#include "search/system_under_test.h"

namespace snakecheck::search {

class CaseCounter {
 public:
  // It counts no further, so that its memory stays level.
  static constexpr std::int64_t kMostDistinct = 1'000'000;

  explicit CaseCounter(const Puzzle& puzzle)
      : puzzle_(puzzle), is_wanted_(puzzle.traits.cases_may_repeat) {}

  // The same claim, with its cases counted here. Several threads may use it at once.
  Claim counting(Claim claim);

  // The same, but only what the runs use is noted.
  Claim measuring(Claim claim);

  std::int64_t skipped() const;
  ResourceUse most_used() const { return most_used_; }

  // Throws PuzzleError if a pass would rest on nothing: every case was skipped, every
  // answer was empty, or the checker accepts anything.
  void conclude(bool is_no_pass, Evidence& evidence, std::vector<std::string>& notes) const;

 private:
  const Puzzle& puzzle_;
  bool is_wanted_;
  std::mutex mutex_;
  std::unordered_set<std::size_t> passed_;  // The hashes of their texts.
  std::vector<Input> some_passed_;
  std::int64_t passes_ = 0;
  std::int64_t empty_answers_ = 0;
  CaseCounts counts_;
  std::vector<Reach> reach_;
  ResourceUse most_used_;
};

}  // namespace snakecheck::search
