#include "search/conclude_at_scale.h"

#include "os/interrupt.h"
#include "search/claims.h"
#include "search/conclude.h"
#include "search/growth.h"
#include "search/puzzle.h"

namespace snakecheck::search {
namespace {

// On a shorter input, a broken limit is more likely a loop or a recursion that never ends.
constexpr std::size_t kLongInput = 2000;

// A test or a generator's case cannot be scaled, so one that can takes its place if it fails too.
void prefer_a_scaled_case(SystemUnderTest& subject, Found& found) {
  constexpr int kShapes = 4;
  const Cases& cases = *subject.puzzle().cases;
  for (int i = 0; i < kShapes && cases.scale_of(found.failure.value()) == 0; ++i) {
    const Input input = cases.draw_large(0, i, kFullScale);
    if (!input.is_set()) return;
    const Trial trial = subject.judge(agrees_with_oracle, input,
                                      {.start = Start::fresh, .time_limit = TimeLimit::shortened});
    if (is_out_of_room(trial) && !trial.is_unconfirmed())
      std::tie(found.failure, found.trial) = std::pair(input, trial);
  }
}

}  // namespace

bool breaks_a_limit_by_size(const Cases& cases, const Found& found) {
  if (!found.failure || !(takes_long(found.trial) || is_out_of_room(found.trial))) return false;
  return cases.scale_of(*found.failure) > 0 ||
         (cases.large_count() > 0 && found.failure->text().size() > kLongInput);
}

Result conclude_at_scale(SystemUnderTest& subject, Found found, const Options& options) {
  const Cases& cases = *subject.puzzle().cases;
  found.shrunk_from = cases.size_of(found.failure.value());
  std::optional<Growth> growth;
  std::optional<Threshold> threshold;
  bool is_interrupted = false;
  try {
    if (is_out_of_room(found.trial)) prefer_a_scaled_case(subject, found);
    const bool is_scaled = cases.scale_of(*found.failure) > 0;
    if (is_out_of_room(found.trial) && is_scaled) threshold = lower_to_threshold(subject, found);
    if (found.trial.verdict == Verdict::timeout) {
      const Input top = is_scaled ? *found.failure : cases.draw_large(0, 0, kFullScale);
      if (top.is_set()) growth = growth_of(subject, top);
    }
  } catch (const Interrupted&) {  // The failure stands without them.
    is_interrupted = true;
  }
  Result result = conclude(subject, agrees_with_oracle, found, Build::plain, options);
  result.counterexample.value().growth = growth;
  result.counterexample.value().threshold = threshold;
  result.interrupted = result.interrupted || is_interrupted;
  return result;
}

}  // namespace snakecheck::search
