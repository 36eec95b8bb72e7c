// What one run of a subject on one case comes to, in any puzzle.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace snakecheck {

enum class Verdict : std::uint8_t {
  pass,
  wrong_answer,
  bad_output,
  crash,
  timeout,
  memory_limit,
  output_limit,
  undefined_behavior,
  flaky,
  unconfirmed,  // A difference that nobody vouches for. Only a whole search comes to it.
};

// As in reports and JSON: "wrong-answer".
std::string_view name_of(Verdict verdict);
std::optional<Verdict> verdict_named(std::string_view name);

}  // namespace snakecheck
