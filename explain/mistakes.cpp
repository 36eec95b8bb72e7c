#include "explain/mistakes.h"

#include <unordered_set>

#include "generators/order.h"
#include "os/clock.h"
#include "os/errors.h"
#include "os/interrupt.h"
#include "search/claims.h"
#include "search/sources.h"

namespace snakecheck {
namespace {

constexpr std::int64_t kFurtherCases = 600;
constexpr std::int64_t kEnoughFailures = 8;
constexpr std::size_t kMostAlternatives = 4;

// The faults that explain everything seen so far.
class Likenesses {
 public:
  Likenesses() {
    for (const Fault& fault : faults()) remaining_.push_back(&fault);
  }

  bool any() const { return !remaining_.empty(); }

  void observe(const Case& game, const Judgement& seen) {
    os::throw_if_interrupted();
    if (!seen_.insert(fingerprint(game)).second) return;
    failing_ += seen.failed() ? 1 : 0;
    std::erase_if(remaining_, [&](const Fault* fault) {
      const Judgement own = agrees_with_oracle(fault->subject(), game);
      return own.verdict != seen.verdict ||
             (seen.verdict == Verdict::wrong_answer && own.actual != seen.actual);
    });
  }

  std::optional<Diagnosis> diagnosis() const {
    if (!any() || remaining_.size() > kMostAlternatives || failing_ < kEnoughFailures) return {};
    return Diagnosis{remaining_.front(),
                     std::ssize(seen_),
                     failing_,
                     {remaining_.begin() + 1, remaining_.end()}};
  }

 private:
  std::vector<const Fault*> remaining_;
  std::unordered_set<std::uint64_t> seen_;
  std::int64_t failing_ = 0;
};

}  // namespace

std::optional<Diagnosis> name_mistake(Runner& runner, Result& result,
                                      const std::function<Case(std::int64_t)>& case_at,
                                      double seconds) {
  if (result.verdict() != Verdict::wrong_answer && result.verdict() != Verdict::crash) return {};
  Likenesses likenesses;
  try {
    likenesses.observe(result.counterexample->game, result.counterexample->judgement);
    for (const Observation& seen : result.observations) {
      likenesses.observe(seen.game, seen.judgement);
    }
    const os::Stopwatch watch;
    for (std::int64_t i = 0; i < kFurtherCases && likenesses.any() && watch.seconds() < seconds;
         ++i) {
      const Case game = case_at(i);
      ++result.runs;
      likenesses.observe(game, runner.judge_one(agrees_with_oracle, game, {}));
    }
  } catch (const Interrupted&) {  // The counterexample stands without it.
    result.interrupted = true;
    return {};
  }
  return likenesses.diagnosis();
}

std::optional<Diagnosis> name_mistake(Runner& runner, Result& result, double seconds) {
  return name_mistake(
      runner, result, [](std::int64_t i) { return search_case(0, i); }, seconds);
}

}  // namespace snakecheck
