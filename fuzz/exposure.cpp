#include "fuzz/exposure.h"

#include <stdexcept>

#include <fmt/format.h>
#include <re2/re2.h>

#include "fuzz/target/contract.h"
#include "os/execution.h"

namespace snakecheck::fuzz {

std::optional<std::int64_t> executions_to_expose(const Programs& programs, const std::string& fault,
                                                 const std::string& guidance, int seed,
                                                 std::int64_t runs) {
  const os::ScratchFolder scratch;
  os::Command command =
      fuzzing_command(programs, {.fault = fault}, guidance, "",
                      {fmt::format("-seed={}", seed), fmt::format("-runs={}", runs), "-verbosity=0",
                       "-print_final_stats=1"});
  command.environment.emplace_back("ASAN_OPTIONS=symbolize=0:detect_leaks=0");
  command.folder = scratch.path();
  command.access.writable.push_back(scratch.path());
  const os::Execution execution = os::execute(command, "", {.seconds = 3600});
  if (execution.succeeded()) return std::nullopt;
  std::int64_t executions = 0;
  if (execution.errors.find(kMismatchMark) == std::string::npos ||
      !RE2::PartialMatch(execution.errors, R"(number_of_executed_units: (\d+))", &executions)) {
    throw std::runtime_error("the fuzz target failed:\n" + execution.errors);
  }
  return executions;
}

}  // namespace snakecheck::fuzz
