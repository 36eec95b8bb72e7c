// Cached builds of users' programs.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "os/child.h"
#include "os/errors.h"
#include "subjects/source.h"

namespace snakecheck {

// A built program.
struct Executable {
  os::Command fresh;                    // Runs it once.
  std::optional<os::Command> server{};  // Runs it warm; see os/server_pool.h.
  std::string file_name{};              // What the copy of the source is called in its messages.
  Notices notices{};
};

struct Recipe {
  std::map<std::string, std::string> files;  // By relative path.
  os::Command command;                       // Run among those files.
};

struct Built {
  os::Path folder;
  std::string log;  // What the command printed.
};

// Holds the compiler's words.
class BuildError : public InputError {
 public:
  using InputError::InputError;
};

// Follows a recipe in the cache, unless the same tool has done so before.
Built build(const Recipe& recipe);

// A file of subjects/servers.
std::string server_source(const std::string& name);

}  // namespace snakecheck
