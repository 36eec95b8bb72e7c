#include "subjects/runner.h"

#include <algorithm>

#include "os/messages.h"

namespace snakecheck {

BatchJudgement Runner::judge(const Claim& claim, std::span<const Case> cases, Mode mode) {
  std::vector<RunResult> ready;
  std::size_t first_ready = 0;
  std::size_t index = 0;
  // The batch is run ahead. Other cases that the claim asks about are run as it asks.
  const Subject subject{name_, [&](const Case& game) -> Response {
                          if (&game != &cases[index]) return run_one(game, mode);
                          return ready[index - first_ready];
                        }};
  for (; index < cases.size(); ++index) {
    if (index == first_ready + ready.size()) {
      first_ready = index;
      ready = run(cases.subspan(index), mode);
    }
    if (Judgement judgement = claim(subject, cases[index]); judgement.failed()) {
      return {index, std::move(judgement)};
    }
  }
  return {index};
}

void Runner::distrust(Build build, Start start) {
  if (start == Start::fresh) return;
  const Start next = start == Start::in_place ? Start::warm : Start::fresh;
  if (!quickest_[static_cast<int>(build)].compare_exchange_strong(start, next)) return;
  renew();
  if (next == Start::fresh && build == Build::plain) {
    add_note(
        tr("It behaves differently when a process is reused, so each run had a new one, which is "
           "slower."));
  }
}

std::vector<std::string> Runner::notes() const {
  const std::scoped_lock lock(mutex_);
  return notes_;
}

void Runner::add_note(const std::string& note) {
  const std::scoped_lock lock(mutex_);
  if (std::ranges::count(notes_, note) == 0) notes_.push_back(note);
}

}  // namespace snakecheck
