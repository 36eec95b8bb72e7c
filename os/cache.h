// Keeps the cache folder within bounds. Remembered failures are never removed, and neither is
// anything that a running snakecheck may have used.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "os/files.h"

namespace snakecheck::os {

struct CacheBounds {
  std::int64_t bytes = std::int64_t{1} << 30;
  double days = 30;  // Since the last use.
};

struct CachePart {
  std::string name;  // Of its folder.
  bool may_be_pruned;
  std::int64_t entries = 0;
  std::int64_t bytes = 0;
};

// Call it before an entry of the cache is read. It then stays for as long as this process runs.
void use_cache_entry(const Path& entry);

// Removes the entries that are too old, and then the least recently used, down to the bound.
void prune_cache(CacheBounds bounds = {});

std::vector<CachePart> cache_parts();

}  // namespace snakecheck::os
