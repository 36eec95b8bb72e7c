// The commands that a report offers to go on with.
#pragma once

#include <string>

#include "cli/arguments.h"
#include "os/shell_words.h"
#include "report/report.h"

namespace snakecheck::cli {

// A saved input, with what to type to shrink it again and to try it.
inline snakecheck::Report::Saved saved_input(const std::string& input, const Program& program,
                                             const os::Arguments& subject_words) {
  const auto command = [&](const char* name) {
    os::Arguments words{program.path, name};
    words.insert(words.end(), subject_words.begin(), subject_words.end());
    words.insert(words.end(), {"--input", input});
    return os::join_command(words);
  };
  return {.input = input, .replay_command = command("minimize"), .try_command = command("try")};
}

}  // namespace snakecheck::cli
