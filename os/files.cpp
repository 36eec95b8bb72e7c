#include "os/files.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/sha.h>

#include "os/descriptor.h"
#include "os/errors.h"
#include "os/janitor.h"

namespace snakecheck::os {

namespace fs = std::filesystem;

std::string read_file(const Path& path, std::size_t most) {
  try {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC), "cannot read " + path.string());
    return read_up_to(file.get(), most, path.string());
  } catch (const std::system_error& error) {
    throw InputError(error.what());
  }
}

std::optional<std::string> try_read_file(const Path& path) {
  try {
    return read_file(path);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

void write_file(const Path& path, std::string_view bytes, Durable durable) {
  const std::string name = path.string();
  if (fs::is_directory(path)) throw InputError("cannot write " + name + ": it is a folder");
  if (fs::exists(path) && !fs::is_regular_file(path)) {  // /dev/stdout must not be replaced.
    const Descriptor device(open(path.c_str(), O_WRONLY | O_CLOEXEC), "cannot write " + name);
    return write_all(device.get(), bytes, name);
  }
  const Path target = fs::weakly_canonical(fs::absolute(path));
  make_folder(target.parent_path());
  const Path temporary = target.parent_path() / (".draft-" + std::to_string(gettid()));
  try {
    const Descriptor file(open(temporary.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666),
                          "cannot write " + name);
    write_all(file.get(), bytes, name);
    if ((durable == Durable::yes && fdatasync(file.get()) != 0) ||
        rename(temporary.c_str(), target.c_str()) != 0) {
      throw_errno("cannot write " + name);
    }
  } catch (const std::system_error& error) {
    unlink(temporary.c_str());
    if (error.code() == std::errc::no_space_on_device || error.code() == std::errc::io_error) throw;
    throw InputError(error.what());
  }
}

void make_folder(const Path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  const std::string what = "cannot make the folder " + path.string();
  if (error == std::errc::no_space_on_device) throw std::system_error(error, what);
  if (error) throw InputError(what + ": " + error.message());
}

std::vector<Path> entries_of(const Path& folder) {
  std::vector<Path> entries;
  std::error_code error;
  for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
    if (!it->path().filename().string().starts_with('.')) entries.push_back(it->path());
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

std::vector<Path> readable_entries_of(const Path& folder) {
  std::error_code error;
  const fs::directory_iterator opened(folder, error);
  if (error && error != std::errc::no_such_file_or_directory) {
    throw InputError("cannot read the folder " + folder.string() + ": " + error.message());
  }
  return entries_of(folder);
}

std::vector<Path> files_below(const Path& folder) {
  std::vector<Path> files;
  for (const Path& entry : readable_entries_of(folder)) {
    std::error_code ignored;
    if (fs::is_regular_file(entry, ignored)) files.push_back(entry);
    if (!fs::is_directory(fs::symlink_status(entry, ignored))) continue;
    for (Path& file : files_below(entry)) files.push_back(std::move(file));
  }
  return files;
}

bool lies_within(const Path& path, const Path& folder) {
  return (path / "").native().starts_with((folder / "").native());
}

std::string sha1(std::string_view bytes) {
  std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
  SHA1(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

ScratchFolder::ScratchFolder(const Path& parent) {
  std::string pattern = fs::absolute(parent) / ".snakecheck-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw_errno("cannot make a folder in " + parent.string());
  path_ = pattern;
  Janitor::watch_folder(path_, true);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
  Janitor::watch_folder(path_, false);
}

Path cache_folder() {
  for (const auto& [variable, below] :
       {std::pair{"XDG_CACHE_HOME", "snakecheck"}, std::pair{"HOME", ".cache/snakecheck"}}) {
    const char* base = std::getenv(variable);
    if (base == nullptr || *base != '/') continue;
    Path folder = Path(base) / below;
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error && access(folder.c_str(), W_OK) == 0) return folder;
  }
  // Programs are run from here, so it must be ours alone.
  Path folder = fs::temp_directory_path() / ("snakecheck-cache-" + std::to_string(getuid()));
  mkdir(folder.c_str(), 0700);
  struct stat status {};
  if (lstat(folder.c_str(), &status) != 0 || status.st_uid != getuid() ||
      status.st_mode != (S_IFDIR | 0700)) {
    throw InputError("there is no folder to cache builds in: set XDG_CACHE_HOME to one");
  }
  return folder;
}

Path own_executable() { return fs::read_symlink("/proc/self/exe"); }

std::optional<Path> find_program(const std::string& name) {
  const auto runnable = [](const Path& path) -> std::optional<Path> {
    if (access(path.c_str(), X_OK) != 0 || fs::is_directory(path)) return std::nullopt;
    return fs::absolute(path);
  };
  if (name.find('/') != std::string::npos) return runnable(name);
  const char* variable = std::getenv("PATH");
  std::string_view folders = variable != nullptr ? variable : "/usr/bin:/bin";
  while (!folders.empty()) {
    const std::string_view folder = folders.substr(0, folders.find(':'));
    if (auto found = runnable(Path(folder) / name)) return found;
    folders.remove_prefix(std::min(folders.size(), folder.size() + 1));
  }
  return std::nullopt;
}

std::string stamp_of(const Path& file) {
  struct stat status {};
  stat(file.c_str(), &status);
  return fmt::format("{} {} {}.{}\n", file.string(), status.st_size, status.st_ctim.tv_sec,
                     status.st_ctim.tv_nsec);
}

}  // namespace snakecheck::os
