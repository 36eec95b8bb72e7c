#include "explain/fix/test_set.h"

#include <algorithm>

#include "os/clock.h"

namespace snakecheck::fix {
namespace {

constexpr std::size_t kFailingCases = 12;
constexpr std::size_t kPassingCases = 24;
constexpr double kSortingSeconds = 2;

}  // namespace

TestSet::TestSet(const search::Input& failing, Cases cases, const Variant& original)
    : quickest_first_(cases), failing_{failing}, all_(std::move(cases)) {
  const os::Stopwatch watch;
  const std::size_t sorted = all_.size() * 4 / 5;  // The slowest fifth would take most of the time.
  for (std::size_t i = 0; i < sorted && watch.seconds() < kSortingSeconds; ++i) {
    original_fails_.push_back(original(all_[i]).failed());
    if (original_fails_.back()) {
      if (failing_.size() < kFailingCases) failing_.push_back(all_[i]);
      continue;
    }
    // The quickest cases show little, so the passing ones are taken from all along.
    const std::size_t due = (kPassingCases * i * 3 / 2 + all_.size() - 1) / all_.size();
    if (passing_.size() < std::min(due, kPassingCases)) passing_.push_back(all_[i]);
  }
}

bool TestSet::passes_all(Cases& cases, const Variant& candidate) {
  std::unique_lock lock(mutex_);
  const Cases copy = cases;
  lock.unlock();
  const auto failed = std::ranges::find_if(
      copy, [&](const search::Input& input) { return candidate(input).failed(); });
  if (failed == copy.end()) return true;
  lock.lock();
  const auto place = std::ranges::find_if(
      cases, [&](const search::Input& input) { return input.is_copy_of(*failed); });
  std::rotate(cases.begin(), place, place + 1);
  return false;
}

double TestSet::score(const Variant& candidate) {
  const auto mends = [&](const search::Input& input) { return !candidate(input).failed(); };
  if (!mends(failing_.front()) || !passes_all(passing_, candidate)) return 0;
  const auto mended = 1 + std::count_if(failing_.begin() + 1, failing_.end(), mends);
  if (mended == std::ssize(failing_) && passes_all(all_, candidate)) return 1;
  return static_cast<double>(mended) / static_cast<double>(failing_.size() + 1);
}

double TestSet::gain(const Variant& candidate) const {
  constexpr double kCostOfABreak = 20;
  constexpr double kSeconds = 0.4;
  const os::Stopwatch watch;
  double gain = 1;  // The first failing case, which it is known to mend.
  for (std::size_t i = 0;
       i < original_fails_.size() && watch.seconds() < kSeconds && gain > -kCostOfABreak; ++i) {
    const bool fails = candidate(quickest_first_[i]).failed();
    if (fails != original_fails_[i]) gain += fails ? -kCostOfABreak : 1;
  }
  return gain;
}

void TestSet::add_refutation(const search::Input& input) {
  const std::scoped_lock lock(mutex_);
  all_.insert(all_.begin(), input);
}

TestSet::Cases TestSet::passing() const {
  const std::scoped_lock lock(mutex_);
  return passing_;
}

std::optional<search::Input> TestSet::refute(const Variant& candidate) const {
  for (const search::Input& input : quickest_first_) {
    if (candidate(input).failed()) return input;
  }
  return std::nullopt;
}

}  // namespace snakecheck::fix
