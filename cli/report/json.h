// A report as JSON. docs/commands.md lists the keys.
#pragma once

#include <optional>

#include "cli/report/report.h"

namespace snakecheck::cli {

Json answer_json(const snakecheck::Report::Problem& problem, const std::string& answer);
Json counterexample_json(const snakecheck::Report& report);

Json json_of(const snakecheck::Report& report);

}  // namespace snakecheck::cli
