// The part of a fuzz target that does not depend on what it tests. It needs nothing but libc.
#pragma once

#include <string>
#include <string_view>

#include "fuzz/target/contract.h"

namespace snakecheck::fuzz {

// Each target defines this: one execution.
void test_input(std::string_view bytes);

Tally& tally();

// The value of an environment variable; empty if it is not set.
std::string_view setting(const char* variable);

// Whether a campaign has enough examples of this kind.
bool has_reported(const std::string& kind);

// `kind` groups findings, so it holds no numbers. Aborts, unless a campaign collects mismatches.
void report_mismatch(std::string_view bytes, const std::string& kind, const std::string& details);

}  // namespace snakecheck::fuzz
