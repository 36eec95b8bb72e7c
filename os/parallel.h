// Plain work on several threads.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <future>
#include <vector>

namespace snakecheck::os {

// Calls `work` with 0, 1, ... up to `count`, and starts no more once a call has returned false or
// thrown. The first exception is passed on.
inline void in_parallel(std::int64_t count, int jobs,
                        const std::function<bool(std::int64_t)>& work) {
  std::atomic<std::int64_t> next = 0;
  const auto take_turns = [&] {
    try {
      for (std::int64_t index = next++; index < count && work(index);) index = next++;
    } catch (...) {
      next = count;
      throw;
    }
    next = count;
  };
  std::vector<std::future<void>> threads;
  for (int job = 0; job < jobs && job < count; ++job)
    threads.push_back(std::async(std::launch::async, take_turns));
  for (std::future<void>& thread : threads) thread.get();
}

}  // namespace snakecheck::os
