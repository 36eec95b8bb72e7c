// What went wrong in an execution, from its exit and from what its runtime printed.
#pragma once

#include <string>

#include "os/execution.h"
#include "runner/runner.h"

namespace snakecheck {

// The execution's streams, with a broken limit or a crash as its trouble.
RunResult run_of(os::Execution execution, const os::Limits& limits);

// Whether a runtime says that the stack has run out.
bool is_too_deep(const std::string& errors);

// The module that a runtime says it cannot find, or nothing.
std::string missing_module(const std::string& errors);

// The one line that says what a sanitizer or a library assertion found, or nothing.
std::string sanitizer_complaint(const std::string& errors);

// The text with N for each number and address, so that it is the same whatever the input.
std::string without_numbers(std::string text);

// To follow a sentence: the gist of what a program printed to standard error, if anything.
std::string and_errors(const std::string& errors);

}  // namespace snakecheck
