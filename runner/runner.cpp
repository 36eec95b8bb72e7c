#include "runner/runner.h"

#include <algorithm>

#include "os/errors.h"

namespace snakecheck {

void Runner::require_no_refusal(std::string_view input) {
  const std::string refusal = refusal_on(input);
  if (refusal.empty()) return;
  throw InputError(name() + " tried to " + refusal +
                   ", which the sandbox does not allow. That may be why it failed, so there is no "
                   "verdict. Make it do without, or, if you trust it, give --no-sandbox");
}

void Runner::give_up(Build build, Start start) {
  if (start == Start::fresh) return;
  const Start next = start == Start::in_place ? Start::warm : Start::fresh;
  if (quickest_[static_cast<int>(build)].compare_exchange_strong(start, next)) replace_servers();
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
