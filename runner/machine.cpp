#include "runner/machine.h"

#include <sys/resource.h>
#include <sys/statvfs.h>
#include <sys/wait.h>

#include <csignal>

#include <fmt/format.h>
#include <re2/re2.h>

#include "os/errors.h"
#include "os/messages.h"
#include "os/usage.h"
#include "runner/excerpt.h"
#include "runner/trouble.h"

namespace snakecheck {
namespace {

// A shell passes a signal on as an exit code.
bool died_of(const os::Execution& ending, int signal) {
  const int status = ending.exit.status;
  return ending.breach == os::Breach::none &&
         (WIFSIGNALED(status) ? WTERMSIG(status) == signal : WEXITSTATUS(status) == 128 + signal);
}

// A child inherits the soft limit.
bool is_limited(decltype(RLIMIT_AS) resource) {
  rlimit limit{};
  return getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
}

std::string limit_hit(const os::Command& command, const os::Execution& ending,
                      const RunResult& run) {
  static const RE2 no_thread("unable to create native thread|can't start new thread", RE2::Latin1);
  if (died_of(ending, SIGSEGV) || is_too_deep(run.errors)) {
    if (std::string shortage = stack_shortage(command); !shortage.empty()) return shortage;
  }
  if (died_of(ending, SIGXFSZ)) return "This machine limits the size of files (ulimit -f).";
  if ((died_of(ending, SIGXCPU) || died_of(ending, SIGKILL)) && os::hard_limit(RLIMIT_CPU)) {
    return "This machine limits processor time (ulimit -t).";
  }
  const bool starved = RE2::PartialMatch(run.errors, no_thread) ||
                       (run.trouble == Verdict::memory_limit && ending.breach == os::Breach::none);
  if (starved && (is_limited(RLIMIT_AS) || is_limited(RLIMIT_DATA))) {
    return "This machine limits a process's address space (ulimit -v or -d).";
  }
  return "";
}

}  // namespace

std::string stack_shortage(const os::Command& command) {
  const std::int64_t most = os::hard_limit(RLIMIT_STACK).value_or(command.stack_bytes);
  if (most >= command.stack_bytes) return "";
  return tr(
      "This machine limits the stack to {} MiB (ulimit -s), which is less than a judge gives.",
      most / os::kMebibyte);
}

void require_executable_cache() {
  struct statvfs mount {};
  if (statvfs(os::cache_folder().c_str(), &mount) != 0 || (mount.f_flag & ST_NOEXEC) == 0) return;
  throw InputError(
      fmt::format("the cache {} is on a file system that is mounted noexec, so nothing that is "
                  "built there can run: set XDG_CACHE_HOME to another folder",
                  os::cache_folder().string()));
}

void blame_machine(const os::Command& command, const os::Execution& ending, const RunResult& run) {
  if (const std::string module = missing_module(run.errors); !module.empty()) {
    throw InputError(fmt::format(
        "it needs the module {}, which is not installed here. A judge has only the standard "
        "library, so do without it if you can",
        module));
  }
  constexpr std::uintmax_t kLeastSpace = 1 << 16;
  if (std::error_code error;
      std::filesystem::space(std::filesystem::temp_directory_path(), error).available <
      kLeastSpace) {
    throw InputError(fmt::format("{} is full. That may be why {}, so there is no verdict.",
                                 std::filesystem::temp_directory_path().string(),
                                 first_line(run.detail)));
  }
  if (const std::string limit = limit_hit(command, ending, run); !limit.empty()) {
    throw InputError(fmt::format("{} That may be why {}, so there is no verdict.", limit,
                                 first_line(run.detail)));
  }
}

}  // namespace snakecheck
