// A report as text.
#pragma once

#include <string>
#include <string_view>

#include "report/report.h"

namespace snakecheck {

// The right answer, with what the puzzle can tell of it.
std::string expected_text(const Report& report);

// What the subject did instead.
std::string actual_text(const Report& report);

// The input, both answers and the picture.
// Where the solution's own state goes wrong. It may be empty.
std::string inspection_text(const Report& report);

std::string counterexample_text(const Report& report);

// A label, with the lines of its text beside it.
std::string field(std::string_view label, std::string_view text);

// The notes, with what has become of earlier counterexamples.
std::vector<std::string> notes_of(const Report& report);

// The mistake, or its alternatives a line each.
std::string mistake_text(const Diagnosis& diagnosis);

// What the patched file has passed.
std::string advice_text(const Diagnosis& diagnosis);
std::string hunks_text(const Repair& repair);
std::string patch_check_text(const Repair& repair);

// The patch, or else the suspect lines.
std::string repair_text(const Report& report);

// All that is known of a failure.
std::string failure_text(const Report& report);

// The verdict, or "skipped", "does-not-build" or "no-verdict".
std::string_view verdict_word(const Report& report);

// The same, for a reader.
std::string verdict_text(const Report& report);

void print_report(const Report& report);

}  // namespace snakecheck
