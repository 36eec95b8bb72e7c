#include "runner/work_folder.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>

namespace snakecheck {
namespace {

namespace fs = std::filesystem;

// A program may have put a link in the place of the folder that is to stay.
void remove_all_but(const os::Path& folder, const os::Path& kept) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.path() != kept || entry.is_symlink() || !entry.is_directory()) fs::remove_all(entry);
  }
  if (!kept.empty()) mkdir(kept.c_str(), 0700);
}

}  // namespace

WorkFolder::WorkFolder(const os::Path& scratch, const Files& files, const Environment& environment)
    : environment_(environment) {
  static std::atomic<std::int64_t> count = 0;
  root_ = scratch / std::to_string(++count);
  path_ = root_ / "a" / "b";  // Deep enough for "../../input.txt".
  fs::create_directories(path_);
  fill(files);
}

void WorkFolder::reset(const Files& files) {
  remove_all_but(root_, path_.parent_path());
  remove_all_but(path_.parent_path(), path_);
  remove_all_but(path_, "");
  fill(files);
}

void WorkFolder::fill(const Files& files) {
  opened_ = os::Descriptor(open(path_.c_str(), O_PATH | O_CLOEXEC), "cannot open a work folder");
  for (const auto& [name, text] : environment_.modules) {
    if (const std::optional<os::Path> place = place_for(name)) os::write_file(*place, text);
  }
  for (const auto& [name, text] : files) os::write_file(path_ / name, text);
  for (const auto& [name, target] : environment_.links) {
    const std::optional<os::Path> link = place_for(name);
    if (!link) continue;
    std::error_code ignored;  // The program will then miss the file, as it would at a judge.
    fs::create_directories(link->parent_path(), ignored);
    if (!target.empty()) fs::create_symlink(target, *link, ignored);
  }
}

// The program has chosen the name. It may lead out of here, by `..` or through a link.
std::optional<os::Path> WorkFolder::place_for(const std::string& name) const {
  std::error_code error;
  const os::Path place = fs::weakly_canonical((path_ / name).lexically_normal(), error);
  if (error || !os::lies_within(place.parent_path(), fs::canonical(root_))) return std::nullopt;
  return place;
}

WorkFolder::~WorkFolder() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

os::Command WorkFolder::settle(os::Command command) const {
  std::vector<std::string> settings{"TMPDIR=" + path_.string()};
  command.folder = environment_.users_own ? fs::current_path() : path_;
  if (!environment_.users_own) {
    command.own_environment = true;
    settings.insert(settings.end(), {"PATH=/usr/local/bin:/usr/bin:/bin", "LC_ALL=C.UTF-8",
                                     "HOME=" + path_.string()});
    // The runtime itself may not load without it.
    if (const char* folders = std::getenv("LD_LIBRARY_PATH")) {
      settings.push_back(std::string("LD_LIBRARY_PATH=") + folders);
    }
  }
  const os::Arguments& more = environment_.arguments;
  command.arguments.insert(command.arguments.end(), more.begin(), more.end());
  command.environment.insert(command.environment.begin(), settings.begin(), settings.end());
  command.access.allow_reading(environment_.readable);
  command.access.writable.push_back(root_);
  return command;
}

// The program may have left a link in the place of the file, or of its folder.
void WorkFolder::put(const std::string& name, std::string_view text) const {
  unlinkat(opened_.get(), name.c_str(), 0);
  const os::Descriptor file(
      openat(opened_.get(), name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600),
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
