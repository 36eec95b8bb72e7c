#include "search/sweep.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <list>
#include <span>

#include "os/clock.h"
#include "os/errors.h"
#include "os/execution.h"
#include "os/interrupt.h"
#include "os/usage.h"
#include "search/isolation.h"

namespace snakecheck::search {
namespace {

constexpr int kTickMilliseconds = 50;
constexpr auto kRelaxed = std::memory_order_relaxed;

// How far one worker has come, in memory that outlives its crash.
struct alignas(64) WorkerState {
  std::atomic<std::int64_t> runs;
  std::atomic<bool> in_trial;
  bool failed;
  Position position;  // Of the case on trial, or else of the next.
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
  WorkerProcess(WorkerState& state, double hang_seconds, const std::function<void()>& work)
      : state_(state), hang_seconds_(hang_seconds), child_(work, console_.streams()) {}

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
    return state_.in_trial && (usage.cpu_seconds - cpu_seen_ + idle_seconds > hang_seconds_ ||
                               usage.resident_bytes > os::Limits{}.memory_bytes);
  }

  WorkerState& state_;
  double hang_seconds_;
  os::Console console_;
  os::Child child_;
  std::int64_t runs_seen_ = -1;
  double cpu_seen_ = 0;
  int idle_ticks_ = 0;
};

class Sweeper {
 public:
  Sweeper(SystemUnderTest& subject, const Claim& claim, const SweepPlan& plan,
          const Workers& workers)
      : subject_(subject),
        claim_(claim),
        plan_(plan),
        workers_(workers),
        jobs_(std::clamp<std::int64_t>(plan.source.units, 1, workers.jobs)),
        memory_(
            os::map_shared(os::MemoryFile().get(), sizeof(Queue) + jobs_ * sizeof(WorkerState))),
        queue_(*static_cast<Queue*>(memory_.get())),
        states_(reinterpret_cast<WorkerState*>(&queue_ + 1), jobs_),
        failures_(jobs_) {
    queue_.next = plan.from.unit;
    queue_.end = plan.source.units;
  }

  Swept run() {
    if (subject_.runner().kind() == Runner::Kind::program) {
      run_in_threads();
    } else {
      run_in_processes();
    }
    const Swept swept{runs(), first_failure()};
    if (!swept.failure) os::throw_if_interrupted();
    return swept;
  }

 private:
  std::int64_t runs() const {
    std::int64_t total = 0;
    for (const WorkerState& state : states_) total += state.runs;
    return total;
  }

  std::optional<Failure> first_failure() const {
    std::optional<Failure> first;
    for (std::size_t i = 0; i < jobs_; ++i) {
      const WorkerState& state = states_[i];
      if (!state.failed || (first && first->position.unit < state.position.unit)) continue;
      first = failures_[i];
      first->position = state.position;
    }
    // A process has left nothing but its position.
    if (first && !first->input.is_set()) {
      first->input = plan_.source.at(first->position.unit, first->position.offset);
    }
    return first;
  }

  void fail(WorkerState& state) {
    state.failed = true;
    state.runs += 1;
    queue_.close_at(state.position.unit);
  }

  bool is_wanted(const WorkerState& state) const {
    return !state.failed && state.position.unit < queue_.end.load(kRelaxed) &&
           (plan_.seconds == kForever || watch_.seconds() < plan_.seconds);
  }

  void judge(WorkerState& state, const Input& input) {
    state.in_trial.store(true, kRelaxed);
    Trial trial = claim_(subject_, input, plan_.mode);
    state.in_trial.store(false, kRelaxed);
    if (trial.failed()) {
      failures_[&state - states_.data()] = {state.position, input, std::move(trial)};
      return fail(state);
    }
    state.runs.store(state.runs.load(kRelaxed) + 1, kRelaxed);
    ++state.position.offset;
  }

  void work(WorkerState& state) {
    while (!state.failed) {
      const std::int64_t unit = queue_.next++;
      std::int64_t to_skip = unit == plan_.from.unit ? plan_.from.offset : 0;
      state.position = {unit, to_skip};
      if (!is_wanted(state)) break;
      plan_.source.visit(unit, [&](const Input& input) {
        if (to_skip-- > 0) return true;
        judge(state, input);
        return is_wanted(state);
      });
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
    for (WorkerState& state : states_) {
      processes.emplace_back(state, hang_seconds(plan_.mode.time_limit), [&] { work(state); });
    }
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

  SystemUnderTest& subject_;
  const Claim& claim_;
  const SweepPlan& plan_;
  const Workers& workers_;
  std::size_t jobs_;
  std::shared_ptr<void> memory_;  // Starts as zeros.
  Queue& queue_;
  std::span<WorkerState> states_;
  std::vector<Failure> failures_;  // By worker.
  os::Stopwatch watch_;
};

}  // namespace

Swept sweep(SystemUnderTest& subject, const Claim& claim, const SweepPlan& plan,
            const Workers& workers) {
  return Sweeper(subject, claim, plan, workers).run();
}

}  // namespace snakecheck::search
