#include "os/child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <mutex>
#include <set>

#include "os/errors.h"
#include "os/janitor.h"
#include "os/launch.h"
#include "os/usage.h"

namespace snakecheck::os {
namespace {

// As a subreaper this process inherits its children's orphans. They are the children it never made.
struct Family {
  Family() {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    std::signal(SIGPIPE, SIG_IGN);  // A dead child's pipe is an error to handle.
    for (const pid_t pid : children_of(getpid())) known.insert(pid);  // A shell's, before exec.
  }

  std::mutex mutex;
  std::set<pid_t> known;
};

Family& family() {
  static Family instance;
  return instance;
}

// Runs between fork and exec, so it makes system calls only.
void become_child(pid_t parent, const Child::Streams& streams) {
  setsid();
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent) _exit(1);
  set_soft_limit(0, RLIMIT_CORE, 1);  // Where dumps go to a pipe, 0 is ignored and 1 stops them.
  std::signal(SIGPIPE, SIG_DFL);
  // Out of the way first, since one stream's number may be another's target.
  std::array<int, 8> moved{};
  const int count = static_cast<int>(streams.size());
  for (int i = 0; i < count; ++i) moved[i] = fcntl(streams[i], F_DUPFD_CLOEXEC, count);
  for (int i = 0; i < count; ++i) dup2(moved[i], i);
  syscall(SYS_close_range, count, ~0U, 0);
}

double seconds_in(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

// vfork copies no page tables, and lets the child hand back errno. posix_spawn would do both, but
// cannot ask for the parent-death signal.
[[gnu::noinline]] pid_t start(const Launch& launch, volatile int& error) {
  const pid_t parent = getpid();
  const pid_t pid = vfork();
  if (pid != 0) return pid;
  if (launch.enter_sandbox()) {
    become_child(parent, launch.streams());
    launch.execute();
  }
  error = errno;
  _exit(127);
}

}  // namespace

std::string Exit::describe() const {
  if (!WIFSIGNALED(status)) return "exit code " + std::to_string(WEXITSTATUS(status));
  return "signal " + std::to_string(WTERMSIG(status)) + " (" + strsignal(WTERMSIG(status)) + ")";
}

Child::Child(const Command& command, const Streams& streams) {
  const Launch launch(command, streams);
  is_wrapped_ = launch.confinement() == Confinement::bubblewrap;
  volatile int error = 0;
  {
    const std::scoped_lock lock(family().mutex);
    pid_ = start(launch, error);
    track();
  }
  if (error != 0) {
    finish();
    throw InputError("cannot run " + command.arguments.front() + ": " + std::strerror(error));
  }
}

Child::Child(const std::function<void()>& work, const Streams& streams) {
  const pid_t parent = getpid();
  std::fflush(nullptr);
  const std::scoped_lock lock(family().mutex);
  pid_ = fork();
  if (pid_ != 0) {
    track();
    return;
  }
  become_child(parent, streams);
  try {
    work();
  } catch (const std::exception& error) {
    dprintf(STDERR_FILENO, "uncaught exception: %s\n", error.what());
    _exit(1);
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

void Child::track() {
  if (pid_ < 0) throw_errno("cannot start a process");
  exit_event_ = Descriptor(syscall(SYS_pidfd_open, pid_, 0), "cannot watch a process");
  family().known.insert(pid_);
  Janitor::watch_session(pid_, true);
}

Child::~Child() {
  try {
    finish();
  } catch (const std::exception&) {  // Only the search for orphans can throw; the child is dead.
  }
}

bool Child::has_exited(int wait_milliseconds) const {
  pollfd event{exit_event(), POLLIN, 0};
  return poll(&event, 1, wait_milliseconds) > 0;
}

void Child::signal(int number) const {
  if (!exit_) kill(pid_, number);
}

Exit Child::finish() {
  if (exit_) return *exit_;
  kill(pid_, SIGKILL);
  kill(-pid_, SIGKILL);
  int status = 0;
  rusage usage{};
  while (wait4(pid_, &status, 0, &usage) < 0 && errno == EINTR) {
  }
  // bubblewrap reports a signal as a shell does.
  if (const int signal = WEXITSTATUS(status) - 128; is_wrapped_ && signal > 0 && signal <= SIGSYS) {
    status = signal;
  }
  // A child's peak starts from its parent's, so only a higher one is its own.
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  exit_ = Exit{status, usage.ru_maxrss > own.ru_maxrss ? usage.ru_maxrss * 1024 : 0,
               seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime)};
  {
    const std::scoped_lock lock(family().mutex);
    family().known.erase(pid_);
    Janitor::watch_session(pid_, false);
  }
  kill_orphans();
  return *exit_;
}

void kill_orphans() {
  const std::scoped_lock lock(family().mutex);
  for (bool found = true; found;) {
    found = false;
    for (const pid_t pid : children_of(getpid(), getpid())) {
      if (family().known.contains(pid) || getsid(pid) == getsid(0)) continue;
      if (kill(pid, SIGKILL) != 0) continue;
      waitpid(pid, nullptr, 0);
      found = true;
    }
  }
}

}  // namespace snakecheck::os
