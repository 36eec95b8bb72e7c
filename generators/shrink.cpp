#include "generators/shrink.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "generators/compose.h"
#include "generators/enumerate.h"
#include "generators/repair.h"
#include "generators/shrink_passes.h"

namespace snakecheck {
namespace {

// Beyond this size even the lean cases are too many to list.
constexpr int kLargestEnumerated = 13;

// The enumerated cases of one shape: all of them, or the lean ones.
struct Batch {
  Shape shape;
  bool lean;

  static constexpr int kPlainWorth = 16;

  // How much likelier than a plain one each of its cases is to be the smallest that fails.
  int worth() const {
    int worth = lean || shape.size() <= 6 ? 8 * kPlainWorth : kPlainWorth;
    if (shape.board_side <= 3) worth *= 2;
    return shape.size() > 11 ? worth / 16 : worth;
  }

  bool each(const Visitor& visit) const {
    return lean ? enumerate_lean(shape, visit) : enumerate(shape, {}, visit);
  }
};

}  // namespace

Shrinker::Shrinker(Case failing, Predicate fails, Preview preview)
    : fails_(std::move(fails)),
      preview_(std::move(preview)),
      best_(std::move(failing)),
      rank_(rank_of(best_)) {}

bool Shrinker::is_worth_a_run(const Case& candidate) const {
  return size_of(candidate) <= size_of(best_) && !tried_.contains(fingerprint(candidate)) &&
         ranks_below(candidate, rank_);
}

bool Shrinker::offer(const Case& candidate) {
  if (!is_worth_a_run(candidate)) return false;
  tried_.insert(fingerprint(candidate));
  ++runs_;
  if (!fails_(candidate)) return false;
  best_ = candidate;
  rank_ = rank_of(best_);
  return true;
}

// Offers cases until the count of runs reaches `stop`. Returns whether any was taken.
bool Shrinker::offer_all(const Source& source, std::int64_t stop) {
  constexpr std::size_t kChunk = 256;
  std::vector<Case> chunk;
  bool taken = false;
  const auto flush = [&] {
    if (preview_ && !chunk.empty()) preview_(chunk);
    for (const Case& candidate : chunk) taken = offer(candidate) || taken;
    chunk.clear();
  };
  source([&](const Case& candidate) {
    if (is_worth_a_run(candidate)) chunk.push_back(candidate);
    if (chunk.size() == kChunk) flush();
    return runs_ < stop;
  });
  flush();
  return taken;
}

void Shrinker::descend(std::int64_t runs) {
  const std::int64_t start = runs_;
  for (bool improved = true; improved;) {
    improved = false;
    for (const ShrinkPass pass : shrink_passes()) {
      Anatomy anatomy(best_);
      std::vector<Edit> edits = pass(anatomy);
      // After a success the pass goes on from the same place in its new list: the edits before
      // that have just failed, and get their next chance in the next round.
      for (std::size_t next = 0; next < edits.size() && runs_ - start < runs;) {
        const std::vector<Case> candidates = edits[next]();
        if (std::ranges::any_of(candidates, [&](const Case& c) { return offer(repaired(c)); })) {
          improved = true;
          anatomy = Anatomy(best_);
          edits = pass(anatomy);
        } else {
          ++next;
        }
      }
    }
  }
}

// Goes through the batches in rounds, each of which admits dearer ones.
void Shrinker::try_small_shapes(std::int64_t runs) {
  const std::int64_t stop = runs_ + runs;
  std::vector<Batch> waiting;
  for (const Shape shape : shapes_up_to(std::min(size_of(best_), kLargestEnumerated))) {
    waiting.push_back({shape, true});
    if (shape.apples > 0) waiting.push_back({shape, false});
  }
  for (std::int64_t admitted = 8; admitted <= runs && !waiting.empty(); admitted *= 2) {
    std::vector<Batch> still_waiting;
    for (const Batch& batch : waiting) {
      if (batch.shape.size() >= size_of(best_) || runs_ >= stop) continue;
      std::int64_t room = admitted * batch.worth() / Batch::kPlainWorth;
      if (!batch.each([&](const Case&) { return --room >= 0; })) {
        still_waiting.push_back(batch);
      } else if (offer_all([&](const Visitor& visit) { batch.each(visit); }, stop)) {
        descend(stop - runs_);
      }
    }
    waiting = std::move(still_waiting);
  }
}

// Draws cases with about the best one's numbers, for minima that are too large to enumerate.
void Shrinker::try_drawn_cases(std::int64_t runs) {
  const std::int64_t stop = runs_ + runs;
  for (std::int64_t draw = 0; draw < 8 * runs && runs_ < stop; ++draw) {
    Random random(0, draw);
    const int n = random.pick({best_.board_side, random.between(kMinSide, best_.board_side),
                               std::min(best_.board_side + random.between(1, 3), kMaxSide)});
    Habits habits = draw_habits(n, random);
    habits.turns = random.between(1, std::min(turn_count(best_) + 2, kMaxTurns));
    habits.appetite = random.between(0, apple_count(best_));
    habits.loop = std::clamp(2 * ((apple_count(best_) + 2) / 2), 4, habits.loop);
    habits.strays = random.pick({0, 0, 0, 1});
    habits.late_turns = random.pick({0, 0, 0, 1});
    const Case candidate = compose(habits, random);
    if (size_of(candidate) < size_of(best_) && offer(candidate)) descend(stop - runs_);
  }
}

void Shrinker::start_over(std::int64_t runs) {
  // Where edits leave a case far too large to enumerate, the true minimum mostly is too.
  const bool large = size_of(best_) > 2 * kLargestEnumerated;
  if (size_of(best_) > 8) try_drawn_cases(runs / 8);
  try_small_shapes(large ? runs / 6 : runs - runs / 8);
}

bool Shrinker::prove_smallest(std::int64_t runs) {
  if (size_of(best_) > kLargestEnumerated) return false;
  const auto each_smaller = [&](const Visitor& visit) {
    return std::ranges::all_of(shapes_up_to(size_of(best_)), [&](Shape shape) {
      return shape.size() > size_of(best_) || enumerate(shape, {}, visit);
    });
  };
  if (!each_smaller([&](const Case& c) { return !is_worth_a_run(c) || --runs >= 0; })) return false;
  offer_all(each_smaller, std::numeric_limits<std::int64_t>::max());
  // A failure that needs a late turn or unsorted apples shows that the enumeration leaves out
  // cases that matter to this subject.
  return is_enumerated(best_);
}

}  // namespace snakecheck
