// For tests only.
#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <string>
#include <thread>

#include "os/files.h"

namespace snakecheck::os {

// Whether any process has this text in its command line.
inline bool is_running(const std::string& text) {
  return std::ranges::any_of(entries_of("/proc"), [&](const Path& process) {
    return try_read_file(process / "cmdline").value_or("").find(text) != std::string::npos;
  });
}

// The limit is only there to end a test that has failed.
inline bool eventually(const std::function<bool()>& holds) {
  for (int tries = 0; tries < 3000; ++tries) {
    if (holds()) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

}  // namespace snakecheck::os
