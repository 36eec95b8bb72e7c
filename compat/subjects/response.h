// What an execution means for a verdict.
#pragma once

#include <string>

#include "oracle/subject.h"
#include "oracle/verdict.h"
#include "os/execution.h"

namespace snakecheck {

// A broken limit or a crash, if there was one.
Response trouble_of(const os::Execution& execution, const os::Limits& limits);

// That, or else the answer that a solution printed.
Response response_of(const os::Execution& execution, const os::Limits& limits);

// Whether a runtime says that the stack has run out.
bool is_too_deep(const std::string& errors);

// The module that a runtime says it cannot find, or nothing.
std::string missing_module(const std::string& errors);

// The one line that says what a sanitizer or a library assertion found, or nothing.
std::string sanitizer_complaint(const std::string& errors);

// Runs each trial in a copy of this process, so that a crash or a hang is a verdict.
Trial isolated(Trial trial, double seconds);

}  // namespace snakecheck
