// The last report on each file of a class, so that a second run checks only what has changed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.h"
#include "cli/puzzles.h"
#include "report/report.h"

namespace snakecheck::cli {

// Any thread may call it.
class EarlierResults {
 public:
  EarlierResults(const Arguments& arguments, const search::SharedPuzzle& puzzle);

  // Stands for all that a verdict depends on: the file, the code beside it, its compiler, the
  // puzzle, the flags and this program.
  std::string key_of(const std::string& file, const std::vector<std::string>& helpers) const;

  struct Earlier {
    std::optional<Report> report{};  // If the key is the same, and its saved files are still there.
    std::string verdict{};           // Empty if the file has never been checked.
  };

  Earlier find(const std::string& file, const std::string& key) const;

  // Trouble that may pass, such as a missing compiler, is not kept.
  void keep(const std::string& key, const Report& report) const;

 private:
  std::string remembered_failures_of(const std::string& file) const;
  os::Path place_of(const std::string& file) const;

  search::SharedPuzzle puzzle_;
  std::string using_;
  std::string settings_;
  bool reuses_;
};

}  // namespace snakecheck::cli
