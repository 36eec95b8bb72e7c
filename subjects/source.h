// A solution's source as it arrives, and the copy of it that is built.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "os/files.h"

namespace snakecheck {

// Help that a judge would not give, one sentence each.
using Notices = std::vector<std::string>;

struct Source {
  os::Path path;     // The user's file, which is only ever read.
  std::string text;  // UTF-8 with LF. Edits keep the line numbers.
  Notices notices;
};

// Takes UTF-8, UTF-16 and CP949.
Source read_source(const os::Path& path);

// The source with the data files that it names, such as "input.txt", replaced by the standard
// streams. Nothing if it names none.
std::optional<Source> with_standard_streams(Source source);

// Line `number`, from 1, without its indentation.
std::string line_of(const Source& source, int number);

}  // namespace snakecheck
