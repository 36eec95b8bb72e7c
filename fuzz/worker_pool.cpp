#include "fuzz/worker_pool.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace snakecheck::fuzz {

namespace {

// The reader is not the campaign's subject.
std::int64_t executions_of(const std::unique_ptr<Worker>& worker) {
  return worker && !worker->target().is_reader() ? worker->tally().executions.load() : 0;
}

}  // namespace

WorkerPool::WorkerPool(Programs programs, Folder folder, int jobs, std::string guidance,
                       Random seeds)
    : programs_(std::move(programs)),
      folder_(std::move(folder)),
      guidance_(std::move(guidance)),
      seeds_(seeds),
      workers_(jobs) {}

void WorkerPool::attend(const Target& target, const Target& last) {
  for (std::unique_ptr<Worker>& worker : workers_) {
    const Target& wanted = &worker == &workers_.back() ? last : target;
    if (worker && worker->has_exited()) {
      const std::string log = worker->log();
      const bool fuzzed = worker->tally().executions > 0 && worker->age() > 1;
      ++restarts_;
      failed_starts_ = retire(worker) || fuzzed ? 0 : failed_starts_ + 1;
      if (failed_starts_ > 8 * std::ssize(workers_)) {
        throw std::runtime_error("the fuzz target keeps dying as it starts:\n" + log);
      }
    } else if (worker && worker->target().kind != wanted.kind) {
      worker->ask_to_stop();
      retire(worker);
    }
    if (!worker) {
      worker = std::make_unique<Worker>(programs_, folder_, wanted, guidance_,
                                        static_cast<std::uint32_t>(seeds_.next()), fatal_inputs_);
    }
  }
}

bool WorkerPool::retire(std::unique_ptr<Worker>& worker) {
  const bool found = worker->finish();
  if (found) {
    const std::vector<std::string> corpus = folder_.read_corpus(worker->target());
    const std::string& input = worker->fatal_input();
    // libFuzzer reads only the start of a long file.
    const auto holds_it = [&](const std::string& bytes) { return bytes.starts_with(input); };
    if (std::ranges::any_of(corpus, holds_it)) fatal_inputs_.push_back(input);
  }
  features();
  retired_executions_ += executions_of(worker);
  retired_landmarks_ |= worker->tally().landmarks;
  worker.reset();
  return found;
}

void WorkerPool::stop() {
  for (const auto& worker : workers_) {
    if (worker) worker->ask_to_stop();
  }
  for (auto& worker : workers_) {
    if (worker) retire(worker);
  }
}

std::int64_t WorkerPool::executions() const {
  std::int64_t total = retired_executions_;
  for (const auto& worker : workers_) total += executions_of(worker);
  return total;
}

std::uint64_t WorkerPool::landmarks() const {
  std::uint64_t all = retired_landmarks_;
  for (const auto& worker : workers_) all |= worker ? worker->tally().landmarks.load() : 0;
  return all;
}

std::int64_t WorkerPool::features() {
  for (const auto& worker : workers_) {
    if (!worker) continue;
    const std::int64_t reported = worker->features();
    if (!worker->target().is_reader()) features_ = std::max(features_, reported);
  }
  return features_;
}

std::int64_t WorkerPool::largest_worker_bytes() const {
  std::int64_t largest = 0;
  for (const auto& worker : workers_) {
    if (worker) largest = std::max(largest, worker->resident_bytes());
  }
  return largest;
}

}  // namespace snakecheck::fuzz
