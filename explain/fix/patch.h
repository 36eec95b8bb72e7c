// A change of a source's text, carried back to the bytes of the user's file.
#pragma once

#include <string>
#include <vector>

#include "runner/source.h"

namespace snakecheck::fix {

struct Patch {
  std::string bytes;       // The whole patched file, in the original's encoding and line ends.
  std::string diff;        // Unified, for `patch`.
  std::vector<int> lines;  // Of the original: those that change, or that a new one goes before.
  std::string shown{};     // The diff as text, whatever the file's encoding.
};

// `text` is the source's own with some edits. Lines that they leave alone keep their bytes.
Patch patch_for(const Source& source, const std::string& text);

// A line that gives way to another counts once. Lone braces and new includes do not count.
std::size_t changed_lines(const std::string& before, const std::string& after);

// The changed lines alone, with their numbers.
std::string bare_diff(const std::string& before, const std::string& after);

}  // namespace snakecheck::fix
