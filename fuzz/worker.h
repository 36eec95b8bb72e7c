// One libFuzzer process. Plain workers share a corpus folder, and pick up each other's files.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "fuzz/folder.h"
#include "fuzz/target/contract.h"
#include "fuzz/targets.h"
#include "os/clock.h"
#include "os/execution.h"

namespace snakecheck::fuzz {

class Worker {
 public:
  Worker(const Programs& programs, const Folder& folder, const Target& target,
         const std::string& guidance, std::uint32_t seed,
         const std::vector<std::string>& fatal_inputs = {});

  const Target& target() const { return target_; }
  const Tally& tally() const { return *static_cast<Tally*>(tally_.get()); }
  bool has_exited() const { return child_->has_exited(); }
  double age() const { return started_.seconds(); }
  std::int64_t resident_bytes() const;

  // The features that it last reported. Also keeps its log short.
  std::int64_t features();

  void ask_to_stop();

  // Kills it, unless it stops soon after being asked. Returns whether it has left a failing input.
  bool finish();

  // That input, once it is finished.
  const std::string& fatal_input() const { return fatal_input_; }

  std::string log() const { return log_.excerpt(); }

 private:
  Target target_;
  std::string fatal_input_;
  os::Stopwatch started_;
  os::Stopwatch asked_;
  os::MemoryFile log_;
  std::shared_ptr<void> tally_;
  std::optional<os::Child> child_;
};

}  // namespace snakecheck::fuzz
