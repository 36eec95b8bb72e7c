// Where a program runs. Each process has a folder of its own, the only one that it may write in,
// and a small environment.
#pragma once

#include <map>
#include <string>

#include "runner/build.h"

namespace snakecheck {

struct Environment {
  bool users_own = false;  // A command keeps the folder and the environment that it was typed in.
  // What relative paths lead to. An empty target only makes the folders on the way.
  std::map<std::string, os::Path> links{};
  os::Arguments arguments{};  // They end each command. A server passes them on to the program.
  Files modules{};            // Copies of the author's own.
  std::vector<os::Path> readable{};
};

class WorkFolder {
 public:
  // It is made below `scratch`, and removed with all that the program has written.
  WorkFolder(const os::Path& scratch, const Files& files, const Environment& environment);
  WorkFolder(const WorkFolder&) = delete;
  WorkFolder& operator=(const WorkFolder&) = delete;
  ~WorkFolder();

  // Makes it as good as new for the next process, in a fraction of the time that a new one takes.
  void reset(const Files& files);

  // The command, to run here.
  os::Command settle(os::Command command) const;

  // Gives the program a file to read.
  void put(const std::string& name, std::string_view text) const;

  // A path that the program has used, as a key of Environment::links. Empty if it leads outside.
  std::string relative(const os::Path& path) const;

  // The text, with "." for this folder.
  std::string without_path(std::string text) const;

 private:
  void fill(const Files& files);
  std::optional<os::Path> place_for(const std::string& name) const;

  const Environment& environment_;
  os::Path root_;
  os::Path path_;
  os::Descriptor opened_;
};

}  // namespace snakecheck
