// A solution's source as it arrives, and the copy of it that is built.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "os/files.h"
#include "runner/neighbours.h"

namespace snakecheck {

// Help that a judge would not give, one sentence each.
using Notices = std::vector<std::string>;

struct BuildOptions {
  std::string tool{};  // The compiler or interpreter, if not the language's usual one.
  std::int64_t memory_bytes = std::int64_t{128} << 20;  // For runtimes that keep to a limit.
  bool draft = false;    // It need not be fast, and the compiler's errors are wanted, all of them.
  bool steered = false;  // It is a generator, whose randomness we stand in for: runner/steering.h.
  bool is_puzzles = false;  // No judge builds it, so it may be built in a quicker way.
  std::string testlib{};    // The text of the user's testlib.h, if the program includes that.
  Neighbourhood neighbourhood{};
};

struct Source {
  os::Path path;     // The user's file, which is only ever read.
  std::string text;  // UTF-8 with LF. Edits keep the line numbers.
  Notices notices;
  BuildOptions options{};
  std::string bytes{};  // Of the file when it was read. The user may have edited it since.

  std::string tool_or(const char* usual) const {
    return options.tool.empty() ? usual : options.tool;
  }
};

// Takes UTF-8, UTF-16, CP949 and Latin-1.
Source read_source(const os::Path& path);

// The name of the copy that is built, less its extension. No file beside a solution has it.
inline const std::string kCopyName = "snakecheck_solution";

// Makes a message speak of the user's file, not of the copy.
std::string about_source(std::string text, const Source& source);

// Line `number`, from 1, without its indentation.
std::string line_of(const Source& source, int number);

}  // namespace snakecheck
