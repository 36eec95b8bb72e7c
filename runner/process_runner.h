// Runs a subject that is a program of its own, in processes and within limits.
#pragma once

#include <functional>
#include <future>
#include <optional>

#include "os/execution.h"
#include "os/idle_pool.h"
#include "runner/runner.h"
#include "runner/timeouts.h"
#include "runner/work_folder.h"

namespace snakecheck {

class ProcessRunner : public Runner {
 public:
  struct Setup {
    std::string name;
    Effort effort;
    Source source{};  // Empty for a command.
    Environment environment;
    os::Limits limits;
    // By Build. One that is missing is not valid; one that fails throws InputError with a note.
    std::array<std::shared_future<Executable>, kBuildCount> builds;
    std::function<std::shared_ptr<Runner>(std::string, bool)> with_text{};
    std::optional<Executable> known_good{};  // Of the same toolchain.
    TimeoutRules timeouts{};
  };

  explicit ProcessRunner(Setup setup);
  ~ProcessRunner() override;

  RunResult run(const Request& request, Mode mode) override;
  bool offers(Build build) override;
  Sites sites() override;
  std::vector<Branch> branches() override;
  const Source* source() const override { return setup_.with_text ? &setup_.source : nullptr; }
  std::shared_ptr<Runner> with_text(std::string text, bool draft) const override {
    return setup_.with_text(std::move(text), draft);
  }
  std::string refusal_on(std::string_view input) override;
  void replace_servers() override;
  ResourceUse limits() const override {
    return {setup_.limits.seconds, setup_.limits.memory_bytes};
  }
  void retire_servers_after(std::int64_t runs) override { retiring_age_ = runs; }

 private:
  struct Server;

  struct BuildSlot {
    std::once_flag awaited;
    std::optional<Executable> executable;
  };

  const Executable& executable(Build build) const;
  void note_cost(const RunResult& run, Mode mode);
  std::unique_ptr<Server> take_server(Build build, Start wanted);
  RunResult run_served(Server& server, const Request& request, Mode mode);
  std::unique_ptr<WorkFolder> take_folder(const Files& files);
  RunResult run_fresh(const Request& request, Mode mode);
  RunResult interpret(os::Execution execution, const WorkFolder& folder, Mode mode) const;
  os::Limits limits_for(Mode mode) const;

  Setup setup_;
  os::ScratchFolder scratch_;
  std::array<BuildSlot, kBuildCount> builds_;
  os::IdlePool<WorkFolder> idle_folders_;  // For fresh runs.
  os::IdlePool<Server> idle_servers_;
  // Of the quickest run so far, which a shortened limit must leave room for: a program may be slow
  // to start.
  std::atomic<double> least_seconds_ = -1;
  std::atomic<std::int64_t> retiring_age_ = INT64_MAX;
  std::atomic<std::uint32_t> clock_ = kNoClock;
};

}  // namespace snakecheck
