// What one run of a subject on one case comes to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/verdict.h"
#include "core/case.h"
#include "core/outcome.h"

namespace snakecheck {

struct Judgement {
  Verdict verdict = Verdict::pass;
  std::string actual{};  // On a failure: what the subject answered or printed.
  std::string detail{};  // On a failure: its outcome, a state that differs, a sanitizer's words.
  std::optional<Outcome> expected{};  // On a failure: the oracle's, if it was asked.
  std::optional<int> answer{};        // On a failure: `actual` as a number, if it is an answer.
  std::optional<Case> game{};         // The case that really failed, if not the one that was given.

  bool failed() const { return verdict != Verdict::pass; }
};

// What wrong answers are grouped by. Stored findings are named after it.
inline std::string kind_of_wrong_answer(int answer, const Outcome& expected) {
  if (answer == expected.end_time) return "the right second, but a wrong outcome or state";
  return std::string(answer < expected.end_time ? "ends before " : "lives past ") +
         (expected.ending == Ending::wall ? "the wall" : "the bite");
}

// One line each, for reports.
std::string describe(const Outcome& outcome);
std::string describe(const State& state);

}  // namespace snakecheck
