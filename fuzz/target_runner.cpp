#include "fuzz/target_runner.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "fuzz/target/contract.h"
#include "runner/trouble.h"

namespace snakecheck::fuzz {
namespace {

// Within a worker's limits, so that what stopped a worker stops these runs too. Fresh pages can be
// slow to come by, and a hog must reach the memory limit before the time limit.
constexpr os::Limits kLimits{.seconds = 3, .memory_bytes = 512 * os::kMebibyte};
constexpr os::Limits kShortened{.seconds = 0.3, .memory_bytes = 256 * os::kMebibyte};

os::Command once(os::Command command, bool finds_leaks, bool warm) {
  command.environment.insert(
      command.environment.end(),
      {fmt::format("{}=1", kOnceVariable), fmt::format("{}=", kInboxVariable),
       fmt::format("ASAN_OPTIONS=malloc_context_size=12:max_allocation_size_mb={}:"
                   "detect_leaks={:d}:symbolize={:d}",
                   kLimits.memory_bytes / os::kMebibyte, finds_leaks, !warm),
       fmt::format("UBSAN_OPTIONS=symbolize={:d}", !warm)});
  if (warm) command.environment.emplace_back("SNAKECHECK_SERVE=fork");
  return command;
}

std::string line_after(const std::string& log, std::string_view mark) {
  const std::size_t at = log.find(mark);
  if (at == std::string::npos) return "";
  return log.substr(at + mark.size(), log.find('\n', at) - at - mark.size());
}

// The words of a sanitizer, less what depends on the input.
RunResult sanitizer_trouble(std::string complaint, const std::string& log) {
  static const RE2 number(R"(-?\b(0x[0-9a-f]+|\d+)\b)");
  static const RE2 place(R"(([\w.]+:\d+):\d+: runtime error)");
  static const RE2 fatal_signal("SEGV|FPE|BUS|ILL|stack-overflow");
  RE2::GlobalReplace(&complaint, number, "N");
  if (std::string where; RE2::PartialMatch(log, place, &where)) complaint += " at " + where;
  const bool is_crash = RE2::PartialMatch(complaint, fatal_signal);
  return {.trouble = is_crash ? Verdict::crash : Verdict::undefined_behavior, .cause = complaint};
}

// Only the trouble and its cause.
RunResult trouble_in(const os::Execution& execution, const os::Limits& limits) {
  const std::string& log = execution.errors;
  if (execution.succeeded()) {
    if (execution.output.find(kDoneMark) != std::string::npos) return {};
    return {.trouble = Verdict::crash, .cause = "it called exit()"};
  }
  if (const std::string kind = line_after(log, kMismatchMark); !kind.empty()) {
    const std::size_t colon = kind.find(": ");
    return {.trouble = verdict_named(kind.substr(0, colon)).value_or(Verdict::wrong_answer),
            .cause = kind.substr(colon + 2)};
  }
  const Verdict trouble = run_of(execution, limits).trouble;
  if (trouble != Verdict::crash) return {.trouble = trouble};
  const std::string complaint = sanitizer_complaint(log);
  if (complaint.empty()) return {.trouble = Verdict::crash, .cause = execution.exit.describe()};
  return sanitizer_trouble(complaint, log);
}

}  // namespace

TargetRunner::TargetRunner(const Programs& programs, const Target& target, bool finds_leaks)
    : Runner(programs.simulator, Kind::program, {}),
      fresh_(once(programs.command(target), finds_leaks, false)),
      server_(once(programs.command(target), finds_leaks, true)) {
  set_quickest(Build::plain, Start::warm);
}

std::optional<os::Execution> TargetRunner::serve(std::string_view input, const os::Limits& limits) {
  std::unique_ptr<os::Server> server = idle_servers_.take();
  if (!server) server = std::make_unique<os::Server>(server_);
  if (!server->is_fit()) {
    give_up(Build::plain, Start::warm);
    return std::nullopt;
  }
  os::Execution execution = server->execute(input, limits);
  if (server->is_fit()) idle_servers_.give_back(std::move(server));
  return execution;
}

RunResult TargetRunner::run(const Request& request, Mode mode) {
  const os::Limits& limits = mode.time_limit == TimeLimit::full ? kLimits : kShortened;
  std::optional<os::Execution> execution;
  if (std::max(mode.start, quickest(Build::plain)) != Start::fresh) {
    execution = serve(request.input, limits);
  }
  const Origin origin{.start = execution ? Start::warm : Start::fresh};
  if (!execution) execution = os::execute(fresh_, request.input, limits);
  RunResult run = trouble_in(*execution, limits);
  run.detail =
      execution->breach == os::Breach::none ? run.cause : run_of(*execution, limits).detail;
  run.output = line_after(execution->errors, kActualMark);
  run.errors = execution->errors;
  run.origin = origin;
  return run;
}

}  // namespace snakecheck::fuzz
