#include "props/diagnose.h"

#include <unordered_set>

#include "generators/order.h"
#include "oracle/judge.h"
#include "os/clock.h"
#include "os/interrupt.h"

namespace snakecheck {
namespace {

constexpr std::int64_t kFurtherCases = 600;
constexpr std::int64_t kEnoughFailures = 8;

// The faults that explain everything seen so far.
class Suspects {
 public:
  Suspects() {
    for (const Fault& fault : faults()) remaining_.push_back(&fault);
  }

  bool any() const { return !remaining_.empty(); }

  void observe(const Case& game, const Judgement& seen) {
    os::throw_if_interrupted();
    if (!seen_.insert(fingerprint(game)).second) return;
    failing_ += seen.failed() ? 1 : 0;
    std::erase_if(remaining_, [&](const Fault* fault) {
      const Judgement own = compare(fault->subject(), game).judgement;
      return own.verdict != seen.verdict ||
             (seen.verdict == Verdict::wrong_answer && own.actual != seen.actual);
    });
  }

  std::optional<Diagnosis> culprit() const {
    if (remaining_.size() != 1 || failing_ < kEnoughFailures) return std::nullopt;
    return Diagnosis{remaining_.front(), std::ssize(seen_), failing_};
  }

 private:
  std::vector<const Fault*> remaining_;
  std::unordered_set<std::uint64_t> seen_;
  std::int64_t failing_ = 0;
};

}  // namespace

std::optional<Diagnosis> diagnose(const Contender& contender, Result& result,
                                  const std::function<Case(std::int64_t)>& case_at,
                                  double seconds) {
  const Counterexample& found = result.counterexample.value();
  if (result.verdict() != Verdict::wrong_answer && result.verdict() != Verdict::crash) return {};
  Suspects suspects;
  suspects.observe(found.game, found.judgement);
  for (const Observation& seen : result.observations) suspects.observe(seen.game, seen.judgement);
  const std::int64_t passed = found.found_after - 1;
  for (std::int64_t i = 0; i < passed && suspects.any(); ++i) suspects.observe(case_at(i), {});
  const os::Stopwatch watch;
  for (std::int64_t i = passed;
       i < passed + kFurtherCases && suspects.any() && watch.seconds() < seconds; ++i) {
    const Case game = case_at(i);
    ++result.runs;
    suspects.observe(game, contender.quick(game));
  }
  return suspects.culprit();
}

}  // namespace snakecheck
