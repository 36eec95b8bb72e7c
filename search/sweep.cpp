#include "search/sweep.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <list>
#include <memory>
#include <span>
#include <stdexcept>

#include "os/clock.h"
#include "os/errors.h"
#include "os/execution.h"
#include "os/interrupt.h"
#include "os/usage.h"
#include "subjects/case_slot.h"
#include "subjects/code_runner.h"

namespace snakecheck {
namespace {

constexpr int kTickMilliseconds = 50;
constexpr auto kRelaxed = std::memory_order_relaxed;

// How far one worker has come, in memory that outlives its crash.
struct alignas(64) WorkerState {
  std::atomic<std::int64_t> runs;
  std::atomic<bool> in_trial;
  bool failed;
  std::int64_t unit;
  std::int64_t offset;  // Of the case in `game`, or else of the next.
  CaseSlot game;
};

struct alignas(64) Queue {
  std::atomic<std::int64_t> next;
  alignas(64) std::atomic<std::int64_t> end;  // Units from here on are not wanted.

  void close_at(std::int64_t unit) {
    std::int64_t old = end;
    while (unit < old && !end.compare_exchange_weak(old, unit)) {
    }
  }
};

// A worker that is a process.
class WorkerProcess {
 public:
  WorkerProcess(WorkerState& state, const std::function<void()>& work)
      : state_(state), child_(work, console_.streams()) {}

  WorkerState& state() const { return state_; }
  void wait() const { child_.has_exited(kTickMilliseconds); }

  // True when it is done with. Throws if it has died outside a trial.
  bool has_ended() {
    if (!child_.has_exited() && !is_stuck()) return false;
    const os::Exit exit = child_.finish();
    if (state_.in_trial || exit.clean()) return true;
    throw std::runtime_error("a worker ended with " + exit.describe() +
                             " between two cases: " + console_.errors.excerpt());
  }

 private:
  // Whether it has spent too much time or memory on one case.
  bool is_stuck() {
    const os::Usage usage = os::usage_of(child_.pid());
    if (state_.runs != runs_seen_ || !state_.in_trial) {
      runs_seen_ = state_.runs;
      cpu_seen_ = usage.cpu_seconds;
      idle_ticks_ = 0;
      console_.reset("");  // What the subject prints must not pile up.
    }
    idle_ticks_ += usage.busy ? 0 : 1;
    const double idle_seconds = idle_ticks_ * kTickMilliseconds / 1000.0;
    return state_.in_trial && (usage.cpu_seconds - cpu_seen_ + idle_seconds > kCodeSeconds ||
                               usage.resident_bytes > os::Limits{}.memory_bytes);
  }

  WorkerState& state_;
  os::Console console_;
  os::Child child_;
  std::int64_t runs_seen_ = -1;
  double cpu_seen_ = 0;
  int idle_ticks_ = 0;
};

class Sweeper {
 public:
  Sweeper(Runner& runner, const Claim& claim, const SweepPlan& plan, const Workers& workers)
      : runner_(runner),
        claim_(claim),
        plan_(plan),
        workers_(workers),
        jobs_(std::clamp<std::int64_t>(plan.source.units, 1, workers.jobs)),
        memory_(
            os::map_shared(os::MemoryFile().get(), sizeof(Queue) + jobs_ * sizeof(WorkerState))),
        queue_(*static_cast<Queue*>(memory_.get())),
        states_(reinterpret_cast<WorkerState*>(&queue_ + 1), jobs_),
        judgements_(jobs_) {
    queue_.next = plan.first_unit;
    queue_.end = plan.source.units;
  }

  Swept run() {
    plan_.mode.expendable ? run_in_processes() : run_in_threads();
    Swept swept{runs()};
    for (std::size_t i = 0; i < jobs_; ++i) {
      const WorkerState& state = states_[i];
      if (!state.failed || (swept.failure && swept.failure->unit < state.unit)) continue;
      swept.failure = {state.game.get(), state.unit, state.offset};
      swept.judgement = judgements_[i];
    }
    if (!swept.failure) os::throw_if_interrupted();
    return swept;
  }

 private:
  std::int64_t runs() const {
    std::int64_t total = 0;
    for (const WorkerState& state : states_) total += state.runs;
    return total;
  }

  void fail(WorkerState& state) {
    state.failed = true;
    state.runs += 1;
    queue_.close_at(state.unit);
  }

  bool is_wanted(const WorkerState& state) const {
    return !state.failed && state.unit < queue_.end.load(kRelaxed) &&
           (plan_.seconds == kForever || watch_.seconds() < plan_.seconds);
  }

  void judge(WorkerState& state, std::span<const Case> batch) {
    if (batch.empty() || !is_wanted(state)) return;
    state.game.put(batch.front());
    state.in_trial.store(true, kRelaxed);
    BatchJudgement judged = runner_.judge(claim_, batch, plan_.mode);
    state.in_trial.store(false, kRelaxed);
    const auto passed = static_cast<std::int64_t>(judged.passed);
    state.runs.store(state.runs.load(kRelaxed) + passed, kRelaxed);
    state.offset += passed;
    if (!judged.failure.failed()) return;
    state.game.put(batch[judged.passed]);
    judgements_[&state - states_.data()] = std::move(judged.failure);
    fail(state);
  }

  // A process judges case by case, so that a crash is pinned to one. For a thread a batch grows for
  // as long as it is soon over.
  void work(WorkerState& state) {
    std::vector<Case> batch;
    std::size_t batch_size = 1;
    const auto flush = [&] {
      const os::Stopwatch watch;
      judge(state, batch);
      batch_size = watch.seconds() < 0.005 ? std::min<std::size_t>(2 * batch_size, 64)
                                           : (batch_size + 1) / 2;
      batch.clear();
    };
    while (!state.failed) {
      state.unit = queue_.next++;
      if (!is_wanted(state)) break;
      std::int64_t to_skip = state.offset = state.unit == plan_.first_unit ? plan_.skipped : 0;
      plan_.source.visit(state.unit, [&](const Case& game) {
        if (to_skip-- > 0) return true;
        plan_.mode.expendable ? judge(state, {&game, 1}) : batch.push_back(game);
        if (batch.size() >= batch_size) flush();
        return is_wanted(state);
      });
      flush();
    }
  }

  void tick() {
    os::throw_if_interrupted();
    workers_.progress(plan_.stage, runs(), plan_.source.size == kEndless ? 0 : plan_.source.size);
  }

  void run_in_threads() {
    std::vector<std::future<void>> threads;
    try {
      for (WorkerState& state : states_) {
        threads.push_back(std::async(std::launch::async, [this, &state] {
          try {
            work(state);
          } catch (...) {
            queue_.close_at(0);
            throw;
          }
        }));
      }
      for (std::future<void>& thread : threads) {
        const std::chrono::milliseconds pause(kTickMilliseconds);
        while (thread.wait_for(pause) != std::future_status::ready) tick();
        thread.get();
      }
    } catch (const Interrupted&) {  // One worker may have seen a failure while another hung.
      queue_.close_at(0);
    } catch (...) {
      queue_.close_at(0);
      throw;
    }
  }

  void run_in_processes() {
    std::list<WorkerProcess> processes;
    for (WorkerState& state : states_) processes.emplace_back(state, [&] { work(state); });
    while (!processes.empty()) {
      processes.front().wait();
      tick();
      processes.remove_if([&](WorkerProcess& process) {
        if (!process.has_ended()) return false;
        if (process.state().in_trial) fail(process.state());
        return true;
      });
    }
  }

  Runner& runner_;
  const Claim& claim_;
  const SweepPlan& plan_;
  const Workers& workers_;
  std::size_t jobs_;
  std::shared_ptr<void> memory_;  // Starts as zeros.
  Queue& queue_;
  std::span<WorkerState> states_;
  std::vector<Judgement> judgements_;
  os::Stopwatch watch_;
};

}  // namespace

Swept sweep(Runner& runner, const Claim& claim, const SweepPlan& plan, const Workers& workers) {
  return Sweeper(runner, claim, plan, workers).run();
}

}  // namespace snakecheck
