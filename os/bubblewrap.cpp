#include "os/bubblewrap.h"

#include <algorithm>
#include <map>

#include "os/execution.h"

namespace snakecheck::os {
namespace {

constexpr const char* kIsolated =
    "bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL";

// A mount of each path's real place, and a link to that wherever the path itself leads through one.
class MountPlan {
 public:
  explicit MountPlan(const Access& access) {
    for (const Path& path : access.readable) add(path, "--ro-bind");
    for (const Path& path : access.writable) add(path, "--bind");
  }

  // The paths are in order, so a folder comes before what lies in it.
  void append_to(Arguments& words) const {
    const bool shows_all = mounts_.contains("/");
    if (shows_all) words.insert(words.end(), {"--ro-bind", "/", "/"});
    words.insert(words.end(), {"--dev", "/dev", "--proc", "/proc"});
    std::vector<Path> shown;
    if (shows_all) shown.emplace_back("/");
    const auto is_shown = [&](const Path& path) {
      return std::ranges::any_of(shown, [&](const Path& one) { return lies_within(path, one); });
    };
    for (const auto& [path, flag] : mounts_) {
      if (flag == "--ro-bind" && is_shown(path)) continue;
      words.insert(words.end(), {flag, path, path});
      shown.push_back(path);
    }
    for (const auto& [link, target] : links_) {
      if (is_shown(link)) continue;
      words.insert(words.end(), {"--symlink", target, link});
      shown.push_back(link);
    }
  }

 private:
  void add(const Path& path, const char* flag) {
    std::error_code error;
    const Path real = std::filesystem::canonical(path, error);
    // bubblewrap makes /proc and the devices itself.
    if (error || real == "/proc" || std::filesystem::is_character_file(real, error)) return;
    mounts_[real] = flag;
    const Path given = std::filesystem::absolute(path).lexically_normal();
    if (given != real && given != real / "") links_[given] = real;
  }

  std::map<Path, std::string> mounts_;
  std::map<Path, Path> links_;
};

}  // namespace

bool bubblewrap_starts() {
  if (!find_program("bwrap")) return false;
  const std::string probe = std::string(kIsolated) + " --ro-bind / / --dev /dev --proc /proc true";
  return execute({.arguments = split_command(probe), .author = Author::us}, "", {10}).succeeded();
}

Arguments bubblewrap_prefix(const Access& access, const Path& folder, int filter) {
  Arguments words = split_command(kIsolated);
  MountPlan(access).append_to(words);
  const Path real_folder = std::filesystem::canonical(folder.empty() ? "." : folder);
  words.insert(words.end(), {"--dir", real_folder, "--chdir", real_folder, "--remount-ro", "/dev",
                             "--remount-ro", "/", "--seccomp", std::to_string(filter), "--"});
  return words;
}

}  // namespace snakecheck::os
