#include "fuzz/target_runner.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include "core/simulator.h"
#include "core/text.h"
#include "fuzz/target/contract.h"
#include "subjects/response.h"

namespace snakecheck::fuzz {
namespace {

// Within a worker's limits, so that what stopped a worker stops these runs too. Fresh pages can be
// slow to come by, and a hog must reach the memory limit before the time limit.
constexpr os::Limits kLimits{.seconds = 3, .memory_bytes = 512 * os::kMebibyte};
constexpr os::Limits kHurried{.seconds = 0.3, .memory_bytes = 256 * os::kMebibyte};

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

TargetRunner::Report report_of(const os::Execution& execution, const os::Limits& limits) {
  const std::string& log = execution.errors;
  if (execution.succeeded()) {
    if (execution.output.find(kDoneMark) != std::string::npos) return {};
    return {Verdict::crash, "crash: it called exit()", "", log};
  }
  if (const std::string kind = line_after(log, kMismatchMark); !kind.empty()) {
    return {verdict_named(kind.substr(0, kind.find(':'))).value_or(Verdict::wrong_answer), kind,
            line_after(log, kActualMark), log};
  }
  const Response trouble = trouble_of(execution, limits);
  const std::string name(name_of(trouble.trouble));
  if (trouble.trouble != Verdict::crash) return {trouble.trouble, name, "", log + trouble.detail};
  std::string complaint = sanitizer_complaint(log);
  if (complaint.empty()) return {Verdict::crash, name + ": " + execution.exit.describe(), "", log};

  static const RE2 number(R"(-?\b(0x[0-9a-f]+|\d+)\b)");
  static const RE2 place(R"(([\w.]+:\d+):\d+: runtime error)");
  static const RE2 fatal_signal("SEGV|FPE|BUS|ILL|stack-overflow");
  RE2::GlobalReplace(&complaint, number, "N");
  if (std::string where; RE2::PartialMatch(log, place, &where)) complaint += " at " + where;
  const Verdict verdict =
      RE2::PartialMatch(complaint, fatal_signal) ? Verdict::crash : Verdict::undefined_behavior;
  return {verdict, fmt::format("{}: {}", name_of(verdict), complaint), "", log};
}

}  // namespace

TargetRunner::TargetRunner(const Programs& programs, const Target& target, bool finds_leaks)
    : Runner(programs.simulator, {}),
      fresh_(once(programs.command(target), finds_leaks, false)),
      servers_(once(programs.command(target), finds_leaks, true)) {
  set_quickest(Build::plain, Start::warm);
}

std::vector<RunResult> TargetRunner::run(std::span<const Case> cases, Mode mode) {
  std::vector<RunResult> results;
  for (const Case& game : cases) {
    const Report report = run_bytes(write_case(game), mode);
    RunResult& result = results.emplace_back();
    result.errors = report.log;
    const int right = simulate(game).end_time;
    result.answer = report.actual.empty() ? right : std::atoi(report.actual.c_str());
    if (report.verdict == Verdict::pass || result.answer != right) continue;
    const std::size_t colon = report.signature.find(": ");
    result.trouble = report.verdict;
    result.output = report.actual;
    result.detail = colon == std::string::npos ? "" : report.signature.substr(colon + 2);
    break;
  }
  return results;
}

TargetRunner::Report TargetRunner::run_bytes(std::string_view bytes, Mode mode) {
  const os::Limits& limits = mode.hurried ? kHurried : kLimits;
  std::optional<os::Execution> execution;
  if (std::max(mode.start, quickest(Build::plain)) != Start::fresh) {
    execution = servers_.execute(bytes, limits);
  }
  return report_of(execution ? *execution : os::execute(fresh_, bytes, limits), limits);
}

}  // namespace snakecheck::fuzz
