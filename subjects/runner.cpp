#include "subjects/runner.h"

#include <algorithm>

namespace snakecheck {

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
