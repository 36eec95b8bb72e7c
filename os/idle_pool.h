#pragma once

#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace snakecheck::os {

// Things that are dear to make, kept between uses for any thread to take. A thread gets its last
// one again where it can, so that it stays on one core with a server.
template <class T>
class IdlePool {
 public:
  // Null if none fits.
  template <class Predicate>
  std::unique_ptr<T> take(Predicate fits) {
    const std::scoped_lock lock(mutex_);
    auto chosen = idle_.end();
    for (auto one = idle_.begin(); one != idle_.end(); ++one) {
      if (!fits(*one->item)) continue;
      chosen = one;
      if (one->last_user == std::this_thread::get_id()) break;
    }
    if (chosen == idle_.end()) return nullptr;
    std::unique_ptr<T> item = std::move(chosen->item);
    idle_.erase(chosen);
    return item;
  }

  std::unique_ptr<T> take() {
    return take([](const T&) { return true; });
  }

  void give_back(std::unique_ptr<T> item) {
    const std::scoped_lock lock(mutex_);
    idle_.push_back({std::move(item), std::this_thread::get_id()});
  }

  void clear() {
    while (take()) {
    }
  }

 private:
  struct Entry {
    std::unique_ptr<T> item;
    std::thread::id last_user;
  };

  std::mutex mutex_;
  std::vector<Entry> idle_;
};

}  // namespace snakecheck::os
