#include "explain/fix/panel.h"

#include <algorithm>

#include "generators/profiles.h"
#include "generators/suite.h"
#include "oracle/oracle.h"
#include "os/clock.h"

namespace snakecheck::fix {
namespace {

constexpr std::size_t kFailingGames = 12;
constexpr std::size_t kPassingGames = 24;
constexpr int kSwarmCases = 240;
constexpr int kTinyCases = 200;

}  // namespace

Panel::Panel(const Case& failing, const Player& original) {
  const auto add = [&](const Case& game) {
    return &all_.emplace_back(Test{game, oracle::play(game).end_time});
  };
  failing_ = {add(failing)};
  for (const NamedCase& named : suite()) exam_.push_back(add(named.game));
  for (int i = 0; i < kSwarmCases; ++i) exam_.push_back(add(swarm().draw(0, i)));
  for (int i = 0; i < kTinyCases; ++i) exam_.push_back(add(find_profile("tiny")->draw(0, i)));
  std::ranges::stable_sort(exam_, {}, &Test::answer);
  // Games of a few seconds show little, so the passing ones are taken from all along.
  const os::Stopwatch watch;
  for (std::size_t i = 0; i < exam_.size() * 4 / 5 && watch.seconds() < 2; ++i) {
    if (!exam_[i]->is_passed_by(original)) {
      if (failing_.size() < kFailingGames) failing_.push_back(exam_[i]);
    } else if (passing_.size() * exam_.size() < kPassingGames * i * 3 / 2 &&
               passing_.size() < kPassingGames) {
      passing_.push_back(exam_[i]);
    }
  }
}

Panel::Tests Panel::copy_of(const Tests& tests) const {
  const std::scoped_lock lock(mutex_);
  return tests;
}

const Panel::Test* Panel::first_failing(Tests& tests, const Player& player) {
  for (const Test* test : copy_of(tests)) {
    if (test->is_passed_by(player)) continue;
    const std::scoped_lock lock(mutex_);
    const auto place = std::ranges::find(tests, test);
    std::rotate(tests.begin(), place, place + 1);
    return test;
  }
  return nullptr;
}

double Panel::score(const Player& player) {
  const auto mends = [&](const Test* test) { return test->is_passed_by(player); };
  if (!mends(failing_.front()) || first_failing(passing_, player) != nullptr) return 0;
  const auto mended = 1 + std::count_if(failing_.begin() + 1, failing_.end(), mends);
  if (mended == std::ssize(failing_) && first_failing(exam_, player) == nullptr) return 1;
  return static_cast<double>(mended) / static_cast<double>(failing_.size() + 1);
}

void Panel::add_refutation(const Case& game) {
  const std::scoped_lock lock(mutex_);
  exam_.insert(exam_.begin(), &all_.emplace_back(Test{game, oracle::play(game).end_time}));
}

std::optional<Case> Panel::refute(const Player& player) {
  Tests shortest_first = copy_of(exam_);
  std::ranges::stable_sort(shortest_first, {}, &Test::answer);
  const Test* test = first_failing(shortest_first, player);
  return test == nullptr ? std::nullopt : std::optional(test->game);
}

std::vector<Case> Panel::failing() const {
  std::vector<Case> games;
  for (const Test* test : failing_) games.push_back(test->game);
  return games;
}

std::vector<Case> Panel::passing() const {
  std::vector<Case> games;
  for (const Test* test : copy_of(passing_)) games.push_back(test->game);
  return games;
}

}  // namespace snakecheck::fix
