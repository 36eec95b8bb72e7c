#include "subjects/work_folder.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>

#include "os/execution.h"

namespace snakecheck {
namespace {

namespace fs = std::filesystem;

os::Command sandboxed(os::Command command, const os::Path& writable) {
  // An empty /run hides the pipes and secrets of the machine's services, but version managers put
  // programs there too.
  os::Arguments words =
      os::split_command("bwrap --ro-bind / / --dev /dev --proc /proc --tmpfs /run");
  std::string& program = command.arguments.front();
  if (const os::Path found = os::find_program(program).value_or(program);
      found.string().starts_with("/run/")) {
    words.insert(words.end(), {"--ro-bind", found.parent_path(), found.parent_path()});
  }
  words.insert(words.end(), {"--bind", writable, writable});
  for (const std::string& word :
       os::split_command("--remount-ro /run --remount-ro /dev --unshare-all --die-with-parent "
                         "--new-session --cap-drop ALL --")) {
    words.push_back(word);
  }
  command.arguments.insert(command.arguments.begin(), words.begin(), words.end());
  command.bars_unix_sockets = true;  // A read-only file system does not stop a connection.
  return command;
}

}  // namespace

void require_sandbox() {
  if (!os::find_program("bwrap")) {
    throw InputError("--sandbox needs bwrap: install the package bubblewrap");
  }
  const os::ScratchFolder scratch;
  const os::Execution probe = os::execute(sandboxed({{"true"}}, scratch.path()), "", {10});
  if (probe.succeeded()) return;
  throw InputError("the sandbox does not start: " + probe.errors +
                   "It needs user namespaces. Where AppArmor withholds them, as on Ubuntu 24.04, "
                   "`sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0` allows them.");
}

WorkFolder::WorkFolder(const os::Path& scratch, const Files& files,
                       const Surroundings& surroundings)
    : surroundings_(surroundings) {
  static std::atomic<std::int64_t> count = 0;
  root_ = scratch / std::to_string(++count);
  path_ = root_ / "a" / "b";  // Deep enough for "../../input.txt".
  fs::create_directories(path_);
  for (const auto& [name, text] : files) os::write_file(path_ / name, text);
  for (const auto& [name, target] : surroundings.links) {
    std::error_code error;  // The program will then miss the file, as it would at a judge.
    // The program has chosen the name. It may lead out of here, by `..` or through another link.
    const os::Path link = fs::weakly_canonical((path_ / name).lexically_normal(), error);
    if (error || !link.string().starts_with(fs::canonical(root_).string() + "/")) continue;
    fs::create_directories(link.parent_path(), error);
    if (!target.empty()) fs::create_symlink(target, link, error);
  }
}

WorkFolder::~WorkFolder() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

os::Command WorkFolder::settle(os::Command command) const {
  std::vector<std::string> settings{"TMPDIR=" + path_.string()};
  command.folder = surroundings_.users_own ? fs::current_path() : path_;
  if (!surroundings_.users_own) {
    command.own_environment = true;
    settings.insert(settings.end(), {"PATH=/usr/local/bin:/usr/bin:/bin", "LC_ALL=C.UTF-8",
                                     "HOME=" + path_.string()});
    // The runtime itself may not load without it.
    if (const char* folders = std::getenv("LD_LIBRARY_PATH")) {
      settings.push_back(std::string("LD_LIBRARY_PATH=") + folders);
    }
  }
  const os::Arguments& more = surroundings_.arguments;
  command.arguments.insert(command.arguments.end(), more.begin(), more.end());
  command.environment.insert(command.environment.begin(), settings.begin(), settings.end());
  return surroundings_.sandbox ? sandboxed(command, root_) : command;
}

// The file is made anew, since the program may have left a link in its place.
void WorkFolder::put(const std::string& name, std::string_view text) const {
  const os::Path path = path_ / name;
  unlink(path.c_str());
  const os::Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600),
                            "cannot write a file for a program");
  os::write_all(file.get(), text, name);
}

std::string WorkFolder::relative(const os::Path& path) const {
  const os::Path whole = (path_ / path).lexically_normal();
  if (!whole.string().starts_with(root_.string() + "/")) return "";
  return path.is_absolute() ? whole.lexically_relative(path_) : path;
}

std::string WorkFolder::without_path(std::string text) const {
  const std::string path = path_;
  for (std::size_t at = text.find(path); at != std::string::npos; at = text.find(path, at)) {
    text.replace(at, path.size(), ".");
  }
  return text;
}

}  // namespace snakecheck
