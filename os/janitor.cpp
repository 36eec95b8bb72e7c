#include "os/janitor.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <string>
#include <thread>

namespace snakecheck::os {
namespace {

std::atomic<pid_t> owner = 0;  // A forked copy of the owner must not write.
int message_descriptor = -1;

// A message is + or -, then a session's number or a folder's absolute path, then a zero byte.
void send(bool watched, const std::string& item) {
  if (owner != getpid()) return;
  const std::string message = (watched ? "+" : "-") + item + '\0';
  while (write(message_descriptor, message.data(), message.size()) < 0 && errno == EINTR) {
  }
}

std::set<std::string> items_left_at_the_end() {
  std::set<std::string> items;
  std::FILE* messages = fdopen(STDIN_FILENO, "r");
  char* message = nullptr;
  for (std::size_t room = 0; getdelim(&message, &room, '\0', messages) > 0;) {
    message[0] == '+' ? void(items.insert(message + 1)) : void(items.erase(message + 1));
  }
  return items;
}

void clear_up() {
  prctl(PR_SET_PDEATHSIG, 0);
  const std::set<std::string> items = items_left_at_the_end();
  // Again and again, since a dying process may yet start another or write a file.
  for (int round = 0; round < 3; ++round) {
    for (const Path& entry : entries_of("/proc")) {
      const pid_t pid = std::atoi(entry.filename().c_str());
      if (pid > 0 && items.contains(std::to_string(getsid(pid)))) kill(pid, SIGKILL);
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    std::error_code ignored;
    for (const std::string& item : items) {
      if (item.starts_with('/')) std::filesystem::remove_all(item, ignored);
    }
  }
}

}  // namespace

Janitor::Janitor() {
  Pipe pipe;
  helper_.emplace(clear_up, Child::Streams{pipe.reader.get()});
  messages_ = std::move(pipe.writer);
  message_descriptor = messages_.get();
  owner = getpid();
}

Janitor::~Janitor() { owner = 0; }

void Janitor::watch_session(pid_t leader, bool watched) { send(watched, std::to_string(leader)); }

void Janitor::watch_folder(const Path& folder, bool watched) { send(watched, folder); }

}  // namespace snakecheck::os
