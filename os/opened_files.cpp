#include "os/opened_files.h"

#include <fcntl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <climits>
#include <csignal>
#include <cstring>
#include <future>
#include <map>

#include "os/errors.h"

namespace snakecheck::os {
namespace {

constexpr int kAtSystemCall = SIGTRAP | 0x80;

std::string text_at(pid_t thread, std::uint64_t address) {
  std::string text;
  while (text.size() < PATH_MAX && text.find('\0') == std::string::npos) {
    errno = 0;
    const long word = ptrace(PTRACE_PEEKDATA, thread, address + text.size(), nullptr);
    if (errno != 0) break;
    text.append(reinterpret_cast<const char*>(&word), sizeof word);
  }
  return text.substr(0, text.find('\0'));
}

class Tracer {
 public:
  // Follows the stopped `root`, its threads and its children, until it exits.
  std::vector<OpenedFile> follow(pid_t root) {
    while (true) {
      siginfo_t event{};
      // Only a look, since the root's exit is for its owner to collect.
      if (waitid(P_ALL, 0, &event, WEXITED | WSTOPPED | WNOWAIT | __WALL | __WNOTHREAD) != 0) {
        if (errno == EINTR) continue;
        return files_;
      }
      if (event.si_pid == root && event.si_code != CLD_TRAPPED) return files_;
      int status = 0;
      if (waitpid(event.si_pid, &status, __WALL) > 0 && WIFSTOPPED(status)) {
        resume(event.si_pid, WSTOPSIG(status));
      }
    }
  }

  bool has_seen_a_stop() const { return has_seen_a_stop_; }

 private:
  void resume(pid_t thread, int signal) {
    has_seen_a_stop_ = true;
    if (signal == kAtSystemCall) note_call(thread);
    if (signal == SIGTRAP) {
      ptrace(PTRACE_SETOPTIONS, thread, nullptr,
             PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK |
                 PTRACE_O_TRACEVFORK | PTRACE_O_TRACEEXEC | PTRACE_O_EXITKILL);
    }
    const bool ours = signal == kAtSystemCall || signal == SIGTRAP || signal == SIGSTOP;
    ptrace(PTRACE_SYSCALL, thread, nullptr, ours ? 0 : signal);
  }

  void note_call(pid_t thread) {
    __ptrace_syscall_info call{};
    ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof call, &call);
    if (call.op == PTRACE_SYSCALL_INFO_EXIT) {
      auto entry = pending_.extract(thread);
      if (entry.empty()) return;
      entry.mapped().missing = call.exit.rval == -ENOENT;
      files_.push_back(entry.mapped());
      return;
    }
    const auto* arguments = call.entry.nr == SYS_openat ? &call.entry.args[1] : nullptr;
#ifdef SYS_open
    if (call.entry.nr == SYS_open) arguments = &call.entry.args[0];
#endif
    if (arguments == nullptr || (arguments[1] & O_DIRECTORY) != 0) return;
    pending_[thread] = {text_at(thread, arguments[0]), (arguments[1] & O_CREAT) != 0};
  }

  std::map<pid_t, OpenedFile> pending_;
  std::vector<OpenedFile> files_;
  bool has_seen_a_stop_ = false;
};

}  // namespace

std::vector<OpenedFile> files_opened_by(Command command, std::string_view input,
                                        const Limits& limits) {
  command.traced = true;
  command.cpu_seconds = limits.seconds;
  const Console console;
  console.reset(input);
  // The tracer must be the thread that starts the child, and it blocks. This one keeps the limits.
  std::optional<Child> child;
  std::promise<void> started;
  std::future<std::vector<OpenedFile>> files = std::async(std::launch::async, [&] {
    try {
      child.emplace(command, console.streams());
      started.set_value();
    } catch (...) {
      started.set_exception(std::current_exception());
      throw;
    }
    Tracer tracer;
    std::vector<OpenedFile> opened = tracer.follow(child->pid());
    if (!tracer.has_seen_a_stop()) throw InputError("this machine does not allow ptrace");
    return opened;
  });
  started.get_future().get();
  try {
    watch(*child, -1, console, limits);
  } catch (...) {
    child->signal(SIGKILL);
    throw;
  }
  child->signal(SIGKILL);
  return files.get();
}

}  // namespace snakecheck::os
