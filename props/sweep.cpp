#include "props/sweep.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <list>
#include <memory>
#include <span>
#include <stdexcept>

#include "os/clock.h"
#include "os/execution.h"
#include "os/interrupt.h"
#include "os/usage.h"
#include "subjects/contender.h"

namespace snakecheck {
namespace {

constexpr int kTickMilliseconds = 50;

// One worker's place, in memory that outlives its crash.
struct alignas(64) Desk {
  std::atomic<std::int64_t> runs;
  std::atomic<bool> in_trial;
  bool failed;
  std::int64_t unit;
  std::int64_t offset;
  int board_side;
  int apple_count;
  int turn_count;
  std::array<Cell, kMaxApples + 1> apples;  // One spare each, to show a case with too many.
  std::array<Turn, kMaxTurns + 1> turns;

  void note(const Case& game) {
    board_side = game.board_side;
    apple_count = static_cast<int>(std::min(game.apples.size(), apples.size()));
    turn_count = static_cast<int>(std::min(game.turns.size(), turns.size()));
    std::copy_n(game.apples.begin(), apple_count, apples.begin());
    std::copy_n(game.turns.begin(), turn_count, turns.begin());
  }

  Failure failure() const {
    return {{board_side,
             {apples.begin(), apples.begin() + apple_count},
             {turns.begin(), turns.begin() + turn_count}},
            unit,
            offset};
  }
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

class Sweeper {
 public:
  Sweeper(const Sweep& plan, const Crew& crew)
      : plan_(plan),
        crew_(crew),
        jobs_(std::clamp<std::int64_t>(plan.units, 1, crew.jobs)),
        memory_(os::map_shared(os::MemoryFile().get(), sizeof(Queue) + jobs_ * sizeof(Desk))),
        queue_(*static_cast<Queue*>(memory_.get())),
        desks_(reinterpret_cast<Desk*>(&queue_ + 1), jobs_) {
    queue_.end = plan.units;
  }

  Swept run() {
    plan_.forked ? run_in_processes() : run_in_threads();
    os::throw_if_interrupted();
    Swept swept{runs()};
    for (const Desk& desk : desks_) {
      if (desk.failed && (!swept.failure || desk.unit < swept.failure->unit)) {
        swept.failure = desk.failure();
      }
    }
    return swept;
  }

 private:
  std::int64_t runs() const {
    std::int64_t total = 0;
    for (const Desk& desk : desks_) total += desk.runs;
    return total;
  }

  void fail(Desk& desk) {
    desk.failed = true;
    queue_.close_at(desk.unit);
  }

  void work(Desk& desk) {
    constexpr auto kRelaxed = std::memory_order_relaxed;
    while (!desk.failed && watch_.seconds() < plan_.seconds) {
      desk.unit = queue_.next++;
      desk.offset = -1;
      if (desk.unit >= queue_.end) break;
      plan_.cases_of(desk.unit, [&](const Case& game) {
        if (desk.unit >= queue_.end.load(kRelaxed)) return false;
        ++desk.offset;
        desk.note(game);
        desk.runs.store(desk.runs.load(kRelaxed) + 1, kRelaxed);
        desk.in_trial.store(true, kRelaxed);
        if (plan_.trial(game).failed()) fail(desk);
        desk.in_trial.store(false, kRelaxed);
        return !desk.failed;
      });
    }
  }

  void tick() {
    os::throw_if_interrupted();
    crew_.progress(plan_.stage, runs(), plan_.expected_runs);
  }

  void run_in_threads() {
    std::vector<std::future<void>> workers;
    try {
      for (Desk& desk : desks_) {
        workers.push_back(std::async(std::launch::async, [this, &desk] { work(desk); }));
      }
      for (std::future<void>& worker : workers) {
        const std::chrono::milliseconds pause(kTickMilliseconds);
        while (worker.wait_for(pause) != std::future_status::ready) tick();
        worker.get();
      }
    } catch (...) {
      queue_.close_at(0);
      throw;
    }
  }

  struct Process {
    Process(Sweeper& sweeper, Desk& desk)
        : desk(desk), child([&] { sweeper.work(desk); }, console.streams()) {}

    // Whether it has spent too much time or memory on one case.
    bool is_stuck() {
      const os::Usage usage = os::usage_of(child.pid());
      if (desk.runs != runs_seen) {
        runs_seen = desk.runs;
        cpu_seen = usage.cpu_seconds;
        idle_ticks = 0;
        console.reset("");  // What the subject prints must not pile up.
      }
      idle_ticks += usage.busy ? 0 : 1;
      const double idle_seconds = idle_ticks * kTickMilliseconds / 1000.0;
      return desk.in_trial && (usage.cpu_seconds - cpu_seen + idle_seconds > kHangSeconds ||
                               usage.resident_bytes > os::Limits{}.memory_bytes);
    }

    Desk& desk;
    os::Console console;
    os::Child child;
    std::int64_t runs_seen = -1;
    double cpu_seen = 0;
    int idle_ticks = 0;
  };

  // True when the process is done with.
  bool attend(Process& process) {
    if (!process.child.has_exited() && !process.is_stuck()) return false;
    const os::Exit exit = process.child.finish();
    if (process.desk.in_trial) {
      fail(process.desk);
    } else if (!exit.clean()) {
      throw std::runtime_error("a worker ended with " + exit.describe() +
                               " between two cases: " + process.console.errors.excerpt());
    }
    return true;
  }

  void run_in_processes() {
    std::list<Process> processes;
    for (Desk& desk : desks_) processes.emplace_back(*this, desk);
    while (!processes.empty()) {
      processes.front().child.has_exited(kTickMilliseconds);
      tick();
      processes.remove_if([&](Process& process) { return attend(process); });
    }
  }

  const Sweep& plan_;
  const Crew& crew_;
  std::size_t jobs_;
  std::shared_ptr<void> memory_;  // Starts as zeros.
  Queue& queue_;
  std::span<Desk> desks_;
  os::Stopwatch watch_;
};

}  // namespace

Swept sweep(const Sweep& plan, const Crew& crew) { return Sweeper(plan, crew).run(); }

}  // namespace snakecheck
