// What one run of a subject on one case comes to.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/case.h"
#include "core/outcome.h"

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
};

// As in reports and JSON: "wrong-answer".
std::string_view name_of(Verdict verdict);
std::optional<Verdict> verdict_named(std::string_view name);

struct Judgement {
  Verdict verdict = Verdict::pass;
  std::string actual{};  // On a failure: what the subject answered or printed.
  std::string detail{};  // On a failure: its outcome, a state that differs, a sanitizer's words.
  std::optional<Outcome> expected{};  // On a failure: the oracle's, if it was asked.
  std::optional<int> answer{};        // On a failure: `actual` as a number, if it is an answer.
  std::optional<Case> game{};         // The case that really failed, if not the one that was given.

  bool failed() const { return verdict != Verdict::pass; }
};

// Puts one case to the test.
using Trial = std::function<Judgement(const Case&)>;

// One line each, for reports.
std::string describe(const Outcome& outcome);
std::string describe(const State& state);

}  // namespace snakecheck
