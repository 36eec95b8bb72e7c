// The one rule for a file at a path that the user names: replace only what we wrote.
//
// A file is known to be ours by its content alone, so that the rule holds on any machine. A report
// carries a seal, which is a hash of the rest of it, and an edit breaks the seal. A file that can
// hold no seal, such as a test, is replaced only by the same bytes.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "os/files.h"

namespace snakecheck::os {

// Goes somewhere into a report, such as into a comment.
inline constexpr std::string_view kBlankSeal = "snakecheck_seal_0000000000000000";

// The text with its blank seals filled in.
std::string sealed(std::string text);

// Throws InputError if writing `bytes` there would lose something that we did not write. Where the
// bytes are not known yet, their start will do.
void require_replaceable(const Path& path, std::string_view bytes);

// That, and then write_file.
void write_own_file(const Path& path, std::string_view bytes);

// Files by their paths within a folder. If one may not be replaced, none is written.
void write_own_files(const Path& folder, const std::map<std::string, std::string>& files);

}  // namespace snakecheck::os
