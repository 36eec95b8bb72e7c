// A report as JSON. docs/commands.md lists the keys.
#pragma once

#include <optional>

#include "report/report.h"

namespace snakecheck {

Json answer_json(const search::Puzzle& puzzle, const std::string& answer);
Json counterexample_json(const Report& report);

Json json_of(const Report& report);

Json reach_json(const std::vector<search::Reach>& all);

// ASCII, on one line. Bytes that are not UTF-8 become U+FFFD.
void print_json(const Json& json);

}  // namespace snakecheck
