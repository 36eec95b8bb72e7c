// Anything that claims to play the game.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/case.h"
#include "core/outcome.h"
#include "oracle/verdict.h"

namespace snakecheck {

// What a subject did with a case.
struct Response {
  Verdict trouble = Verdict::pass;   // Anything that kept it from giving an answer.
  int answer = 0;                    // Meaningful when there was no trouble.
  std::optional<Outcome> outcome{};  // From subjects that know more than the answer.
  std::string output{};              // With trouble: what it printed.
  std::string detail{};              // With trouble: the cause.
};

inline Response response_of(const Outcome& outcome) {
  return {.answer = outcome.end_time, .outcome = outcome};
}

// Both functions may be called from several threads at once.
struct Subject {
  std::string name;
  std::function<Response(const Case&)> run;
  // Set by engines. They answer for their states and any outcome they give; others for a number.
  std::function<State(const Case&, int second)> state_at{};
};

}  // namespace snakecheck
