// The commands that are about Snake only. Each has a file of its own.
#pragma once

#include "cli/command.h"

namespace snakecheck::cli {

Command exhaust_command();
Command faults_command();
Command measure_command();
Command show_command();
Command solve_command();

Command verify_command();

}  // namespace snakecheck::cli
