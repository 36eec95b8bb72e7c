#include "os/installation.h"

#include <glob.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>
#include <mutex>
#include <set>
#include <sstream>

#include <re2/re2.h>

namespace snakecheck::os {
namespace {

namespace fs = std::filesystem;

// A prefix is never readable as a whole: /usr/src, ~/.local and the folder of a virtual environment
// hold people's own files too.
constexpr std::array kPartsOfAPrefix{
    "bin",  "sbin",    "lib",       "lib32",      "lib64",    "libexec",         "include",
    "conf", "release", "build.txt", "pyvenv.cfg", "etc/mono", "ssl/openssl.cnf", "*-linux-*"};

constexpr std::array kOtherSystemFolders{"/proc",      "/sys",  "/nix/store",
                                         "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew"};

// Root could read the machine's passwords and keys in /etc, so it gets only what runtimes need.
constexpr std::array kSettingsForRoot{
    "alternatives", "clang",         "crypto-policies", "gdb",
    "java*",        "ld.so.*",       "locale.alias",    "localtime",
    "mono",         "nsswitch.conf", "passwd",          "pki/tls/*.cnf",
    "pypy*",        "python*",       "ssl/*.cnf",       "timezone"};

Path home_folder() {
  const char* home = std::getenv("HOME");
  std::error_code ignored;
  return fs::canonical(home != nullptr ? home : "/", ignored);
}

// In the order of their names. Only `pattern` may have wildcards.
std::vector<Path> matches_in(const Path& folder, const std::string& pattern) {
  std::string escaped = folder;
  RE2::GlobalReplace(&escaped, RE2(R"(([*?[\\]))", RE2::Latin1), R"(\\\1)");
  glob_t found{};
  glob((Path(escaped) / pattern).c_str(), 0, nullptr, &found);
  std::vector<Path> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
  return paths;
}

class InstallationFinder {
 public:
  void add_program(const Path& program) {
    if (!paths_.insert(program).second) return;
    std::error_code error;
    const Path folder = fs::canonical(program.parent_path(), error);
    add_surroundings(folder);
    if (const Path target = fs::read_symlink(program, error); !error) {
      return add_program(folder / target);
    }
    static const RE2 shebang(R"(^#!\s*(?:\S*/env\s+(?:-\S+\s+)*)?(\S+))", RE2::Latin1);
    std::string interpreter;
    if (access(program.c_str(), R_OK) == 0 &&
        RE2::PartialMatch(read_file(program, 256), shebang, &interpreter)) {
      if (const std::optional<Path> found = find_program(interpreter)) add_program(*found);
    }
  }

  void add_prefix(const Path& prefix) {
    if (!prefixes_.insert(prefix).second) return;
    for (const char* part : kPartsOfAPrefix) {
      for (const Path& path : matches_in(prefix, part)) paths_.insert(path);
    }
    // These two keep the data of the user's applications there.
    if (prefix != home_folder() && prefix != home_folder() / ".local") {
      paths_.insert(prefix / "share");
    }
    static const RE2 base_python(R"((?m)^home\s*=\s*(/.*)$)", RE2::Latin1);
    std::string base;
    if (RE2::PartialMatch(try_read_file(prefix / "pyvenv.cfg").value_or(""), base_python, &base)) {
      add_surroundings(base);
    }
  }

  const std::set<Path>& paths() const { return paths_; }

 private:
  void add_surroundings(const Path& folder) {
    if (folder.filename() == "bin" || folder.filename() == "sbin") add_prefix(folder.parent_path());
    // The scripts of pyenv, asdf and jenv choose among the versions that lie beside them.
    if (folder.filename() == "shims" && folder.parent_path() != home_folder()) {
      paths_.insert({folder.parent_path(), home_folder() / ".tool-versions"});
    }
    std::error_code ignored;
    for (Path above = folder; above.has_relative_path(); above = above.parent_path()) {
      if (above.filename() == "node_modules") paths_.insert(above);
      if (fs::exists(above / "conda-meta", ignored)) return add_prefix(above);
    }
  }

  std::set<Path> prefixes_;
  std::set<Path> paths_;
};

// Each path is a rule for every process that starts, so those that add nothing are left out.
std::vector<Path> not_yet_covered(const std::set<Path>& paths, std::vector<Path> covered) {
  std::vector<Path> kept;
  for (const Path& path : paths) {
    const auto holds_it = [&](const Path& other) { return lies_within(path, other); };
    std::error_code ignored;
    if (!fs::exists(path, ignored) || std::ranges::any_of(covered, holds_it)) continue;
    kept.push_back(path);
    covered.push_back(path);
  }
  return kept;
}

Access find_system_access() {
  InstallationFinder finder;
  for (const char* prefix : {"/", "/usr", "/usr/local"}) finder.add_prefix(prefix);
  std::set<Path> paths = finder.paths();
  paths.insert(kOtherSystemFolders.begin(), kOtherSystemFolders.end());
  paths.insert({"/dev/random", "/dev/urandom"});
  for (const Path& folder : library_folders_of("LD_LIBRARY_PATH")) paths.insert(folder);
  if (geteuid() != 0) paths.insert("/etc");
  for (const char* pattern : kSettingsForRoot) {
    for (const Path& path : matches_in("/etc", pattern)) paths.insert(path);
  }
  return {.readable = not_yet_covered(paths, {}), .writable = {"/dev/null", "/dev/zero"}};
}

}  // namespace

const Access& system_access() {
  static const Access access = find_system_access();
  return access;
}

std::vector<Path> installation_of(const std::string& program) {
  const std::optional<Path> found = find_program(program);
  if (!found) return {};
  static std::mutex mutex;
  static std::map<Path, std::vector<Path>> known;
  const std::scoped_lock lock(mutex);
  const auto [entry, is_new] = known.try_emplace(*found);
  if (is_new) {
    InstallationFinder finder;
    finder.add_program(*found);
    entry->second = not_yet_covered(finder.paths(), system_access().readable);
  }
  return entry->second;
}

std::vector<Path> library_folders_in(std::string_view list) {
  std::vector<Path> folders;
  std::istringstream entries{std::string(list)};
  for (std::string entry; std::getline(entries, entry, ':');) {
    std::error_code error;
    const Path folder = fs::canonical(entry, error);
    const auto is_inside = [&](const Path& own) {
      return lies_within(fs::canonical(own, error), folder);
    };
    if (!entry.starts_with('/') || error) continue;
    if (std::ranges::none_of(
            std::array{home_folder(), Path("."), cache_folder(), fs::temp_directory_path(error)},
            is_inside)) {
      folders.emplace_back(entry);
    }
  }
  return folders;
}

std::vector<Path> library_folders_of(const char* variable) {
  const char* list = std::getenv(variable);
  return library_folders_in(list != nullptr ? list : "");
}

}  // namespace snakecheck::os
