// The languages that a solution may be written in. To add one, add a row in languages.cpp.
#pragma once

#include <string_view>
#include <vector>

#include "subjects/build.h"
#include "subjects/source.h"

namespace snakecheck {

struct Language {
  std::string_view name;
  std::vector<std::string_view> extensions;
  std::string_view tool;     // The program that must be on PATH,
  std::string_view package;  // and the Debian package that has it.
  double seconds;            // Judges' usual limits.
  int mebibytes;
  Executable (*build)(const Source&);
  Executable (*build_sanitized)(const Source&) = nullptr;
};

// By the file's extension. Throws InputError if there is none, or its tool is missing.
const Language& language_of(const os::Path& file);

}  // namespace snakecheck
