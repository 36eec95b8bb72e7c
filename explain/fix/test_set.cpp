#include "explain/fix/test_set.h"

#include <algorithm>
#include <set>

#include "explain/fix/fuel.h"
#include "explain/fix/similarity.h"
#include "os/clock.h"

namespace snakecheck::fix {
namespace {

constexpr std::size_t kFailingCases = 12;
constexpr std::size_t kQuickestFailingCases = 7;
constexpr std::size_t kSpareFailingCases = 36;
constexpr std::size_t kPassingCases = 24;

// Where two mistakes cancel out, the edit that mends one of them breaks several passing cases.
constexpr int kMostBroken = 8;
constexpr double kWeightOfABrokenCase = 0.25;

constexpr double kSortingSeconds = 2;
constexpr double kQuickSeconds = 0.3;

// A program is slow if it runs fewer of the quickest cases than this while they are sorted.
constexpr std::size_t kFewRuns = 25;
constexpr std::size_t kCasesOfASlowProgram = 12;

// At most `count` of the cases, evenly spaced.
TestSet::Cases sample_of(const TestSet::Cases& cases, std::size_t count) {
  count = std::min(count, cases.size());
  TestSet::Cases sample;
  for (std::size_t i = 0; i < count; ++i) sample.push_back(cases[i * cases.size() / count]);
  return sample;
}

bool hangs(const search::Trial& trial) { return search::takes_long(trial) || spinning_line(trial); }

// Of what it has printed, to the answer.
double similarity_of(const search::Trial& trial) {
  return has_printed_wrongly(trial) ? similarity(trial.actual, trial.expected)
                                    : (trial.failed() ? 0 : 1);
}

}  // namespace

TestSet::TestSet(const search::Input& failing, Cases cases, const Variant& original)
    : quickest_first_(cases), failing_{failing}, all_(std::move(cases)) {
  const os::Stopwatch watch;
  const std::size_t sorted = all_.size() * 4 / 5;  // The slowest fifth would take most of the time.
  Cases failing_later;
  original_hangs_ = hangs(original(failing));
  for (std::size_t i = 0; i < sorted && watch.seconds() < kSortingSeconds; ++i) {
    const search::Trial trial = original(all_[i]);
    original_fails_.push_back(trial.failed());
    if (watch.seconds() < kQuickSeconds) quick_count_ = i + 1;
    original_hangs_ = original_hangs_ || hangs(trial);
    if (trial.verdict == Verdict::timeout) continue;
    if (trial.failed()) {
      (failing_.size() < kQuickestFailingCases ? failing_ : failing_later).push_back(all_[i]);
      continue;
    }
    // The quickest cases show little, so the passing ones are taken from all along.
    const std::size_t due = (kPassingCases * i * 3 / 2 + all_.size() - 1) / all_.size();
    if (passing_.size() < std::min(due, kPassingCases)) passing_.push_back(all_[i]);
  }
  // The quickest failures tend to share one mistake.
  const Cases more = sample_of(failing_later, kFailingCases - kQuickestFailingCases);
  failing_.insert(failing_.end(), more.begin(), more.end());
  spare_failing_ = sample_of(failing_later, kSpareFailingCases);
  if (!spare_failing_.empty()) spare_failing_.erase(spare_failing_.begin());  // It is in `more`.

  is_slow_ = !original_hangs_ && original_fails_.size() < std::min(sorted, kFewRuns);
  if (is_slow_) all_ = sample_of(all_, kCasesOfASlowProgram);
  if (is_slow_ || original_hangs_) return;
  for (const search::Input& input : failing_)
    original_similarity_.push_back(similarity_of(original(input)));
}

int TestSet::failures_among(Cases& cases, const Variant& candidate, int most) {
  std::unique_lock lock(mutex_);
  const Cases copy = cases;
  lock.unlock();
  int failures = 0;
  for (const search::Input& input : copy) {
    const search::Trial trial = candidate(input);
    if (!trial.failed()) continue;
    // A hang runs out of fuel. A timeout may only mean that a draft is not optimized.
    if (trial.verdict == Verdict::timeout && &cases == &all_) break;
    const std::scoped_lock moving(mutex_);
    const auto place = std::ranges::find_if(
        cases, [&](const search::Input& one) { return one.is_copy_of(input); });
    std::rotate(cases.begin(), place, place + 1);
    if (++failures == most) break;
  }
  return failures;
}

bool TestSet::widen() {
  if (spare_failing_.empty()) return false;
  failing_.insert(failing_.end(), spare_failing_.begin(), spare_failing_.end());
  spare_failing_.clear();
  return true;
}

double TestSet::similarity_gain_of(const Variant& candidate) {
  double sum = 0;
  std::size_t nearer = 0;
  for (std::size_t i = 0; i < original_similarity_.size(); ++i) {
    const double gain = similarity_of(candidate(failing_[i])) - original_similarity_[i];
    if (gain < 0) return 0;
    nearer += gain > 0 ? 1 : 0;
    sum += gain;
  }
  if (3 * nearer < 2 * original_similarity_.size() || failures_among(passing_, candidate, 1) > 0)
    return 0;
  return sum / static_cast<double>(original_similarity_.size());
}

Score TestSet::score(const Variant& candidate, bool is_thorough) {
  int nearer = 0;
  bool has_hung = false;  // That is slow, so there is no second chance unless the original hangs.
  const auto mends = [&](std::size_t i) {
    if (has_hung) return false;
    const search::Trial trial = candidate(failing_[i]);
    has_hung = hangs(trial) && !original_hangs_;
    if (i < original_similarity_.size() && similarity_of(trial) > original_similarity_[i]) ++nearer;
    return !trial.failed();
  };
  // The first may need two edits, where another needs only one.
  std::set<std::size_t> tried_first{0};
  if (!is_slow_) tried_first.insert({failing_.size() / 2, failing_.size() - 1});
  for (std::size_t i = 0; is_thorough && i < failing_.size(); ++i) tried_first.insert(i);
  const auto first = std::ranges::find_if(tried_first, mends);
  if (first == tried_first.end())
    return {.mended = failing_.front(),
            .similarity_gain = nearer >= 2 ? similarity_gain_of(candidate) : 0};
  Score score{.mends_first = *first == 0, .mended = failing_[*first]};
  Effect& effect = score.effect;
  effect.broken = failures_among(passing_, candidate, kMostBroken + 1);
  if (effect.broken > kMostBroken) return {};
  effect.mended = 1;
  for (std::size_t i = 0; i < failing_.size(); ++i) {
    const bool is_known = tried_first.contains(i) && i <= *first;
    if (!is_known && mends(i)) ++effect.mended;
  }
  score.share = effect.mended / static_cast<double>(failing_.size()) /
                (1 + kWeightOfABrokenCase * effect.broken);
  score.passes_all = effect.broken == 0 && effect.mended == std::ssize(failing_) &&
                     failures_among(refutations_, candidate, 1) == 0 &&
                     failures_among(all_, candidate, 1) == 0;
  return score;
}

Effect TestSet::effect_of(const Variant& candidate) const {
  constexpr int kHopelessGain = -16;
  const os::Stopwatch watch;
  Effect effect{.mended = 1};
  for (std::size_t i = 0; i < quick_count_ && effect.gain() > kHopelessGain; ++i) {
    if (watch.seconds() > kSortingSeconds) break;
    const bool fails = candidate(quickest_first_[i]).failed();
    if (fails != original_fails_[i]) ++(fails ? effect.broken : effect.mended);
  }
  return effect;
}

void TestSet::add_refutation(const search::Input& input) {
  const std::scoped_lock lock(mutex_);
  refutations_.insert(refutations_.begin(), input);
}

TestSet::Cases TestSet::passing() const {
  const std::scoped_lock lock(mutex_);
  return passing_;
}

bool TestSet::has_enough_passing() const { return passing().size() >= kPassingCases / 2; }

bool TestSet::is_failure_rare() const {
  return 20 * std::ranges::count(original_fails_, true) < std::ssize(original_fails_);
}

std::optional<search::Input> TestSet::refute(const Variant& candidate) const {
  for (const search::Input& input : quickest_first_) {
    if (candidate(input).failed()) return input;
  }
  return std::nullopt;
}

}  // namespace snakecheck::fix
