#include "os/cache.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "os/descriptor.h"

namespace snakecheck::os {
namespace {

namespace fs = std::filesystem;

constexpr std::array kPrunedParts{"builds", "counterexamples", "results", "go"};

struct CacheEntry {
  fs::file_time_type last_use;
  Path path;
  std::int64_t bytes;
};

// The lock lasts as long as the descriptor.
Descriptor locked(const Path& file, int kind) {
  make_folder(file.parent_path());
  Descriptor descriptor(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600),
                        "cannot lock the cache");
  flock(descriptor.get(), kind);
  return descriptor;
}

// Each process that uses the cache holds a lock on a file whose time is that of its first use.
void announce_this_process() {
  [[maybe_unused]] static const Descriptor mark = [] {
    const Path file = cache_folder() / "running" / std::to_string(getpid());
    Descriptor held = locked(file, LOCK_SH);
    futimens(held.get(), nullptr);
    return held;
  }();
}

// What has been used since then may still be in use.
fs::file_time_type start_of_oldest_process() {
  fs::file_time_type oldest = fs::file_time_type::max();
  for (const Path& file : entries_of(cache_folder() / "running")) {
    std::error_code ignored;
    const Descriptor descriptor = locked(file, LOCK_UN);
    if (flock(descriptor.get(), LOCK_EX | LOCK_NB) == 0) {
      fs::remove(file, ignored);
    } else {
      oldest = std::min(oldest, fs::last_write_time(file, ignored));
    }
  }
  return oldest;
}

std::int64_t bytes_of(const Path& entry) {
  std::error_code error;
  std::int64_t bytes = 0;
  for (const Path& file : fs::is_directory(entry, error) ? entries_of(entry) : std::vector{entry}) {
    struct stat status {};
    if (lstat(file.c_str(), &status) == 0)
      bytes += S_ISDIR(status.st_mode) ? bytes_of(file) : status.st_size;
  }
  return bytes;
}

std::vector<CacheEntry> entries_in(const std::string& part) {
  std::vector<CacheEntry> entries;
  // Go's own cache is of use only as a whole.
  const Path folder = cache_folder() / part;
  for (const Path& path : part == "go" ? std::vector{folder} : entries_of(folder)) {
    std::error_code error;
    const fs::file_time_type last_use = fs::last_write_time(path, error);
    if (!error) entries.push_back({last_use, path, bytes_of(path)});
  }
  return entries;
}

}  // namespace

void use_cache_entry(const Path& entry) {
  const Descriptor lock = locked(cache_folder() / "lock", LOCK_SH);
  announce_this_process();
  utimensat(AT_FDCWD, entry.c_str(), nullptr, 0);
}

void prune_cache(CacheBounds bounds) {
  const Descriptor lock = locked(cache_folder() / "lock", LOCK_EX);
  std::vector<CacheEntry> entries;
  for (const char* part : kPrunedParts)
    std::ranges::move(entries_in(part), std::back_inserter(entries));
  std::ranges::sort(entries, std::greater(), &CacheEntry::last_use);
  const fs::file_time_type in_use_from = start_of_oldest_process();
  const fs::file_time_type now = fs::file_time_type::clock::now();
  std::int64_t kept = 0;
  for (const CacheEntry& entry : entries) {
    const double days = std::chrono::duration<double>(now - entry.last_use).count() / 86'400;
    const bool fits = kept + entry.bytes <= bounds.bytes && days < bounds.days;
    std::error_code ignored;
    if (fits || entry.last_use >= in_use_from) {
      kept += entry.bytes;
    } else {
      fs::remove_all(entry.path, ignored);
    }
  }
}

std::vector<CachePart> cache_parts() {
  std::vector<CachePart> parts;
  for (const char* name : kPrunedParts) parts.push_back({name, true});
  parts.push_back({"remembered", false});
  for (CachePart& part : parts) {
    for (const CacheEntry& entry : entries_in(part.name)) {
      ++part.entries;
      part.bytes += entry.bytes;
    }
  }
  return parts;
}

}  // namespace snakecheck::os
