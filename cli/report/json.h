// A report as JSON. docs/commands.md lists the keys.
#pragma once

#include <optional>

#include "cli/report/report.h"

namespace snakecheck::cli {

Json counterexample_json(const std::optional<Counterexample>& found);

Json json_of(const snakecheck::Report& report);

}  // namespace snakecheck::cli
