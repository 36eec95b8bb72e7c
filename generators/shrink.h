// The one shrinker. It takes a predicate and knows no subject.
#pragma once

#include <cstdint>
#include <functional>
#include <unordered_set>
#include <vector>

#include "core/case.h"
#include "generators/enumerate.h"
#include "generators/order.h"

namespace snakecheck {

// Looks for ever smaller cases that `fails` holds of. The predicate is asked about valid cases
// only, each at most once, each smaller than the best so far. Nothing is left to chance: the same
// answers give the same result. To stop early, throw from the predicate and read `best()`.
class Shrinker {
 public:
  using Predicate = std::function<bool(const Case&)>;

  // Hears which cases the predicate is likely to be asked about next, to run them side by side.
  using Preview = std::function<void(const std::vector<Case>&)>;

  Shrinker(Case failing, Predicate fails, Preview preview = {});

  const Case& best() const { return best_; }

  // Edits the best case until no edit helps, or `runs` runs are spent.
  void descend(std::int64_t runs);

  // Edits end in a local minimum. This tries unrelated smaller cases, the enumerated ones in the
  // cheapest batches first and then drawn ones, and descends from any that fails.
  void start_over(std::int64_t runs);

  // Tries every smaller enumerated case, if that takes at most `runs` runs. True if the best case
  // is then the smallest of them that fails.
  bool prove_smallest(std::int64_t runs);

 private:
  bool is_worth_a_run(const Case& candidate) const;
  bool offer(const Case& candidate);
  using Source = std::function<void(const Visitor&)>;
  bool offer_all(const Source& source, std::int64_t stop);
  void try_small_shapes(std::int64_t runs);
  void try_drawn_cases(std::int64_t runs);

  Predicate fails_;
  Preview preview_;
  Case best_;
  Rank rank_;
  std::unordered_set<std::uint64_t> tried_;
  std::int64_t runs_ = 0;
};

}  // namespace snakecheck
