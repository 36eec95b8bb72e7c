#include "os/system_calls.h"

#include <fcntl.h>
#include <seccomp.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/un.h>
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

// The calls that matter, each with the place of its path among the arguments, if it has one.
struct KnownCall {
  const char* name;
  SystemCall::Kind kind;
  int path_place = -1;
};

const KnownCall* known_call(std::uint64_t number) {
  using enum SystemCall::Kind;
  static const std::map<int, KnownCall> by_number = [] {
    std::map<int, KnownCall> calls;
    for (const KnownCall& call :
         std::initializer_list<KnownCall>{{"open", read, 0},       {"openat", read, 1},
                                          {"creat", write, 0},     {"truncate", change, 0},
                                          {"mkdir", change, 0},    {"mkdirat", change, 1},
                                          {"rmdir", change, 0},    {"unlink", change, 0},
                                          {"unlinkat", change, 1}, {"rename", change, 0},
                                          {"renameat", change, 1}, {"renameat2", change, 1},
                                          {"link", change, 1},     {"linkat", change, 3},
                                          {"symlink", change, 1},  {"symlinkat", change, 2},
                                          {"execve", execute, 0},  {"socket", network},
                                          {"connect", network},    {"bind", network},
                                          {"kill", signal},        {"pidfd_send_signal", signal}}) {
      calls.emplace(seccomp_syscall_resolve_name(call.name), call);
    }
    return calls;
  }();
  const auto found = by_number.find(static_cast<int>(number));
  return found == by_number.end() ? nullptr : &found->second;
}

SystemCall described(const KnownCall& known, pid_t thread, const std::uint64_t* arguments) {
  SystemCall call{known.kind};
  if (known.path_place >= 0) call.path = text_at(thread, arguments[known.path_place]);
  if (std::string_view(known.name) == "connect") {
    call.path = text_at(thread, arguments[1] + offsetof(sockaddr_un, sun_path));
  }
  if (known.kind == SystemCall::Kind::read) {
    const std::uint64_t flags = arguments[known.path_place + 1];
    if ((flags & O_DIRECTORY) != 0) call.kind = SystemCall::Kind::list;
    if ((flags & O_CREAT) != 0) call.kind = SystemCall::Kind::write;
  }
  return call;
}

class Tracer {
 public:
  // Follows the stopped `root`, its threads and its children, until it exits.
  std::vector<SystemCall> follow(pid_t root) {
    while (true) {
      siginfo_t event{};
      // Only a look, since the root's exit is for its owner to collect.
      if (waitid(P_ALL, 0, &event, WEXITED | WSTOPPED | WNOWAIT | __WALL | __WNOTHREAD) != 0) {
        if (errno == EINTR) continue;
        return calls_;
      }
      if (event.si_pid == root && event.si_code != CLD_TRAPPED) return calls_;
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
      entry.mapped().error = call.exit.is_error != 0 ? static_cast<int>(-call.exit.rval) : 0;
      calls_.push_back(entry.mapped());
      return;
    }
    if (const KnownCall* known = known_call(call.entry.nr)) {
      pending_.insert_or_assign(thread, described(*known, thread, call.entry.args));
    }
  }

  std::map<pid_t, SystemCall> pending_;
  std::vector<SystemCall> calls_;
  bool has_seen_a_stop_ = false;
};

}  // namespace

std::vector<SystemCall> system_calls_of(Command command, std::string_view input,
                                        const Limits& limits) {
  command.traced = true;
  command.cpu_seconds = limits.seconds;
  const Console console;
  console.reset(input);
  // The tracer must be the thread that starts the child, and it blocks. This one keeps the limits.
  std::optional<Child> child;
  std::promise<void> started;
  std::future<std::vector<SystemCall>> calls = std::async(std::launch::async, [&] {
    try {
      child.emplace(command, console.streams());
      started.set_value();
    } catch (...) {
      started.set_exception(std::current_exception());
      throw;
    }
    Tracer tracer;
    std::vector<SystemCall> seen = tracer.follow(child->pid());
    if (!tracer.has_seen_a_stop()) throw InputError("this machine does not allow ptrace");
    return seen;
  });
  started.get_future().get();
  try {
    watch(*child, -1, console, limits);
  } catch (...) {
    child->signal(SIGKILL);
    throw;
  }
  child->signal(SIGKILL);
  return calls.get();
}

}  // namespace snakecheck::os
