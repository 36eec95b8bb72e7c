// The workers of a campaign, kept running.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "common/random.h"
#include "fuzz/worker.h"

namespace snakecheck::fuzz {

class WorkerPool {
 public:
  WorkerPool(Programs programs, Folder folder, int jobs, std::string guidance, Random seeds);

  // Starts the missing workers. All run `target`, but for the last, which runs `last`. Throws if
  // workers keep dying as they start.
  void attend(const Target& target, const Target& last);

  void stop();

  // Over all workers so far.
  std::int64_t executions() const;
  std::uint64_t landmarks() const;
  std::int64_t features();
  std::int64_t restarts() const { return restarts_; }

  std::int64_t largest_worker_bytes() const;

 private:
  // Returns whether the worker has left a failing input.
  bool retire(std::unique_ptr<Worker>& worker);

  Programs programs_;
  Folder folder_;
  std::string guidance_;
  Random seeds_;
  std::vector<std::unique_ptr<Worker>> workers_;
  std::vector<std::string> fatal_inputs_;  // Those of the corpus that have stopped a worker.
  std::int64_t retired_executions_ = 0;
  std::uint64_t retired_landmarks_ = 0;
  std::int64_t features_ = 0;
  std::int64_t restarts_ = 0;
  int failed_starts_ = 0;
};

}  // namespace snakecheck::fuzz
