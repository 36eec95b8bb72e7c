// A program to start, with what it may use.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "os/files.h"
#include "os/shell_words.h"

namespace snakecheck::os {

// Whose code a process runs or reads. os/sandbox.h decides from it whether the process is confined.
enum class Author : std::uint8_t {
  anybody,  // A solution or a puzzle's program, and any tool that is given its text.
  user,     // A command that the user has typed.
  us,       // It runs and reads no such code itself.
};

// Files, and folders with all below them. A path that does not exist is ignored.
struct Access {
  std::vector<Path> readable{};  // They may be executed too.
  std::vector<Path> writable{};

  void allow_reading(const std::vector<Path>& paths) {
    readable.insert(readable.end(), paths.begin(), paths.end());
  }
};

struct Command {
  Arguments arguments;
  std::vector<std::string> environment{};  // NAME=VALUE, on top of ours.
  Path folder{};                           // Empty for ours.
  Author author = Author::anybody;
  Access access{};               // Besides the system and the program's own installation.
  std::int64_t stack_bytes = 0;  // 0 for ours.
  bool own_environment = false;  // It gets `environment` and nothing of ours.
  bool fixed_addresses = false;  // No randomization, under which older sanitizers die at random.
  double cpu_seconds = 0;        // The kernel stops it after this much, even if we cannot.
  bool is_debugger = false;      // It signals its children, so old kernels cannot stop its signals.
  bool traced = false;           // It waits at its start for the calling thread's ptrace.
};

}  // namespace snakecheck::os
