// Measures the fuzzer.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "fuzz/targets.h"

namespace snakecheck::fuzz {

// How many executions one worker needs to expose a fault from an empty corpus, if at most `runs`.
std::optional<std::int64_t> executions_to_expose(const Programs& programs, const std::string& fault,
                                                 const std::string& guidance, int seed,
                                                 std::int64_t runs);

}  // namespace snakecheck::fuzz
