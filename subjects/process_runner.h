// Runs a subject that is a program of its own, in processes and within limits.
#pragma once

#include <array>
#include <future>
#include <optional>

#include "os/execution.h"
#include "os/idle_pool.h"
#include "subjects/runner.h"
#include "subjects/work_folder.h"

namespace snakecheck {

class ProcessRunner : public Runner {
 public:
  struct Setup {
    std::string name;
    Abilities abilities;
    Source source;  // Empty for a command.
    Surroundings surroundings;
    os::Limits limits;
    // By Build. One that is missing is not valid; one that fails throws InputError with a note.
    std::array<std::shared_future<Executable>, 3> builds;
    std::function<std::shared_ptr<Runner>(std::string, bool)> with_text{};
  };

  explicit ProcessRunner(Setup setup);
  ~ProcessRunner() override;

  bool offers(Build build) override;
  std::vector<RunResult> run(std::span<const Case> cases, Mode mode) override;
  void renew() override;
  Sites sites() override;
  const Source* source() const override { return setup_.with_text ? &setup_.source : nullptr; }
  std::shared_ptr<Runner> with_text(std::string text, bool draft) const override {
    return setup_.with_text(std::move(text), draft);
  }

 private:
  struct Worker;

  struct Variant {
    std::once_flag awaited;
    std::optional<Executable> executable;
    std::array<os::IdlePool<Worker>, 2> idle;  // By Start.
  };

  std::unique_ptr<Worker> take_worker(Build build, Start start);
  RunResult run_served(Worker& worker, const Case& game, Mode mode);
  RunResult run_fresh(const Case& game, Mode mode);
  RunResult result_of(os::Execution execution, const WorkFolder& folder, Mode mode) const;
  os::Limits limits_for(Mode mode) const;

  Setup setup_;
  os::ScratchFolder scratch_;
  std::array<Variant, 3> variants_;
  std::atomic<std::uint32_t> clock_ = kNoClock;
};

}  // namespace snakecheck
