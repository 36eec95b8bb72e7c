#include "explain/mistakes.h"

#include <unordered_set>

#include "os/clock.h"
#include "os/errors.h"
#include "os/interrupt.h"
#include "search/claims.h"

namespace snakecheck {
namespace {

constexpr std::int64_t kFurtherCases = 600;
constexpr std::int64_t kEnoughFailures = 8;
constexpr std::size_t kMostAlternatives = 4;

// The known mistakes that explain everything seen so far.
class Elimination {
 public:
  explicit Elimination(const search::Puzzle& puzzle) {
    for (const search::WrongSolution& solution : puzzle.wrong_solutions) {
      if (solution.behaves_like) remaining_.push_back(&solution);
    }
  }

  bool has_any_left() const { return !remaining_.empty(); }

  void observe(const search::Input& input, const search::Trial& seen) {
    os::throw_if_interrupted();
    if (!has_any_left() || !seen_.insert(input.hash()).second) return;
    failing_ += seen.failed() ? 1 : 0;
    std::erase_if(remaining_, [&](const search::WrongSolution* one) {
      return !one->behaves_like(input, seen);
    });
  }

  std::optional<Diagnosis> diagnosis() const {
    const bool is_clear = has_any_left() && remaining_.size() <= kMostAlternatives;
    if (!is_clear || failing_ < kEnoughFailures) return std::nullopt;
    Diagnosis diagnosis{.mistakes = {}, .cases = std::ssize(seen_), .failing = failing_};
    for (const search::WrongSolution* one : remaining_) diagnosis.mistakes.push_back(one->mistake);
    return diagnosis;
  }

 private:
  std::vector<const search::WrongSolution*> remaining_;
  std::unordered_set<std::size_t> seen_;
  std::int64_t failing_ = 0;
};

}  // namespace

std::optional<Diagnosis> name_mistake(search::SystemUnderTest& subject, search::Result& result,
                                      double seconds) {
  if (result.verdict() != Verdict::wrong_answer && result.verdict() != Verdict::crash) return {};
  Elimination elimination(subject.puzzle());
  try {
    elimination.observe(result.counterexample->input(), result.counterexample->trial);
    for (const search::Observation& seen : result.observations) {
      elimination.observe(seen.input, seen.trial);
    }
    const os::Stopwatch watch;
    for (std::int64_t i = 0; i < kFurtherCases; ++i) {
      if (!elimination.has_any_left() || watch.seconds() >= seconds) break;
      const search::Input input = subject.puzzle().cases->draw(0, i);
      ++result.runs;
      elimination.observe(input, subject.judge(search::agrees_with_oracle, input, {}));
    }
  } catch (const Interrupted&) {  // The counterexample stands without it.
    result.interrupted = true;
    return {};
  }
  return elimination.diagnosis();
}

}  // namespace snakecheck
