#pragma once

#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace snakecheck::os {

// Things that are dear to make, kept between uses for any thread to take.
template <class T>
class IdlePool {
 public:
  // Null if there is none.
  std::unique_ptr<T> take() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty()) return nullptr;
    std::unique_ptr<T> item = std::move(idle_.back());
    idle_.pop_back();
    return item;
  }

  void give_back(std::unique_ptr<T> item) {
    const std::scoped_lock lock(mutex_);
    idle_.push_back(std::move(item));
  }

  void clear() {
    while (take()) {
    }
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<T>> idle_;
};

}  // namespace snakecheck::os
