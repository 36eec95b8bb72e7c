// The user's files that a program may use besides its own: its author's modules and headers.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "os/files.h"

namespace snakecheck {

struct Source;

// Both lists hold files or folders, with links resolved. If `own` is empty, any file will do that
// is near the program: not hidden, and below a folder that is at most two above the program's.
struct Neighbourhood {
  std::vector<os::Path> own{};       // In a class, all that is this student's or everybody's.
  std::vector<os::Path> withheld{};  // The puzzle's files, and other authors'.
};

// Whether the file or folder is in the program's neighbourhood. Without a sandbox, any is.
bool may_use(const Source& source, const os::Path& path);

// The paths that a text may mean by what it includes or imports, given the folder that it lies in.
using FindImports =
    std::function<std::vector<os::Path>(const std::string& text, const os::Path& folder)>;

// The files that a program imports, and that those import, as far as it may use them.
std::set<os::Path> imported_files(const Source& source, const FindImports& imports_of);

// The folder of the program's file, as an absolute path.
os::Path folder_of(const Source& source);

}  // namespace snakecheck
