// The table that drives parsing, --help, the man page and the completion script.
#pragma once

#include <string_view>
#include <vector>

#include "report/exit_code.h"

namespace snakecheck::cli {

class Arguments;

struct Option {
  std::string_view name;
  std::string_view value;  // What its value is called; empty for a switch.
  std::string_view help;
  bool may_repeat = false;
};

using Options = std::vector<Option>;

struct Command {
  std::string_view name;
  // As in a usage line. Brackets make it optional and dots repeatable; empty allows none.
  std::string_view operands;
  std::string_view summary;
  std::string_view example;  // What follows the program's name.
  Options options;
  ExitCode (*run)(const Arguments&);
};

// Each has a file of its own.
Command cache_command();
Command check_command();
Command fuzz_command();
Command gen_command();
Command grade_command();
Command manual_command();
Command merge_command();
Command minimize_command();
Command props_command();
Command try_command();
Command validate_command();

}  // namespace snakecheck::cli
