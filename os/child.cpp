#include "os/child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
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
#include "os/socket_filter.h"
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

void apply_settings(const Command& command) {
  if (command.stack_bytes > 0) set_soft_limit(0, RLIMIT_STACK, command.stack_bytes);
  if (command.cpu_seconds > 0) limit_processor_time(0, command.cpu_seconds);
  if (command.fixed_addresses) personality(personality(0xFFFFFFFF) | ADDR_NO_RANDOMIZE);
  if (command.bars_unix_sockets && !bar_unix_sockets()) _exit(126);
  if (command.traced) ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
}

std::vector<char*> c_strings(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// Of two settings of one name, the later counts.
std::vector<std::string> environment_of(const Command& command) {
  std::vector<std::string> settings;
  const auto add = [&](const char* entry) {
    const std::string_view name(entry, std::strcspn(entry, "=") + 1);
    std::erase_if(settings, [&](const std::string& setting) { return setting.starts_with(name); });
    settings.emplace_back(entry);
  };
  for (char** entry = environ; *entry != nullptr && !command.own_environment; ++entry) {
    settings.emplace_back(*entry);
  }
  for (const std::string& setting : command.environment) add(setting.c_str());
  return settings;
}

// vfork copies no page tables, and lets the child hand back errno. posix_spawn would do both, but
// cannot ask for the parent-death signal.
[[gnu::noinline]] pid_t start(const char* program, char** arguments, char** environment,
                              const Command& command, const Child::Streams& streams,
                              volatile int& error) {
  const pid_t parent = getpid();
  const pid_t pid = vfork();
  if (pid != 0) return pid;
  become_child(parent, streams);
  apply_settings(command);
  if (command.folder.empty() || chdir(command.folder.c_str()) == 0) {
    execve(program, arguments, environment);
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
  const std::string& name = command.arguments.front();
  const std::optional<Path> program = find_program(name);
  if (!program) throw InputError("cannot run " + name + ": there is no such executable program");
  const std::vector<std::string> settings = environment_of(command);
  std::vector<char*> arguments = c_strings(command.arguments);
  std::vector<char*> environment = c_strings(settings);
  volatile int error = 0;
  {
    const std::scoped_lock lock(family().mutex);
    pid_ = start(program->c_str(), arguments.data(), environment.data(), command, streams, error);
    track();
  }
  if (error != 0) {
    finish();
    throw InputError("cannot run " + name + ": " + std::strerror(error));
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
  // A child's peak starts from its parent's, so only a higher one is its own.
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  exit_ = Exit{status, usage.ru_maxrss > own.ru_maxrss ? usage.ru_maxrss * 1024 : 0};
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
