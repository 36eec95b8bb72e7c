// Cached builds of users' programs.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "os/child.h"
#include "os/errors.h"
#include "runner/source.h"
#include "runner/trace.h"

namespace snakecheck {

using Files = std::map<std::string, std::string>;  // Texts by relative path.

// A built program. os/server.h has the protocol of its servers.
struct Executable {
  os::Command fresh;                    // Runs it once.
  std::optional<os::Command> server{};  // Runs it warm.
  std::string file_name{};              // What the copy of the source is called in its messages.
  Notices notices{};
  std::optional<os::Command> in_place{};  // Runs it again and again in one process.
  Files files{};                          // What the commands expect in the folder they run in.
  std::vector<os::Path> builds{};         // The folders of the cache that they need.
  Sites sites{};                          // Of a traced build.
  std::vector<Branch> branches{};         // Of the same, where its sites tell them.
};

struct Recipe {
  Files files;
  os::Command command;  // Run among those files. Its access names what else it reads.
  // The other files that the command has read, given its folder. A change to one means a new build.
  std::function<std::vector<os::Path>(const os::Path&)> inputs{};
  // Whether a command that has failed with this log has done its job all the same.
  std::function<bool(const std::string&)> tolerates{};
  // Its log keeps its middle however long it is, and its folder is the caller's alone, to remove.
  bool is_draft = false;
  // A server that does what the command does, in the folder whose name is its input.
  std::optional<os::Command> server{};
  // The program that the command links, if any. A confined linker cannot make it executable.
  std::string program{};
};

struct Built {
  os::Path folder;
  std::string log;  // What the command printed.
  std::vector<os::Path> inputs{};
};

// Holds the compiler's words.
class BuildError : public InputError {
 public:
  using InputError::InputError;
};

// Follows a recipe in the cache, unless the same tool has done so before and the result is whole.
Built build(const Recipe& recipe);

// Throws if the folder of a build has been deleted or damaged since.
void require_whole(const os::Path& built);

// A file below runner/languages, such as "python/server.py".
std::string language_file(const std::string& name);

}  // namespace snakecheck
