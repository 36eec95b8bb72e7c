// Options that several commands share, and what they mean.
#pragma once

#include "cli/commands/options.h"
#include "props/minimize.h"
#include "subjects/contender.h"

namespace snakecheck::cli {

// Reports its progress on standard error.
Crew crew_of(const Arguments& arguments);

// The solution `file`, --cmd, --fault, or else the default subject.
Contender contender_of(const Arguments& arguments, const std::optional<std::string>& file);

}  // namespace snakecheck::cli
