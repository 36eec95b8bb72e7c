// When a timeout is a verdict. Machines differ, and so a narrow miss is none.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "runner/runner.h"

namespace snakecheck {

struct TimeoutRules {
  bool allows_for_doubt = false;  // Otherwise the limit is simply the limit.
  bool is_limit_guessed = false;
  std::string note{};  // On how the limit comes about.

  // Runs an input under a quicker interpreter, if there is one that a judge may offer.
  std::function<RunResult(std::string_view)> run_quicker{};

  // Makes a run that is judged. Once that has taken half the limit, the quicker one runs beside it.
  RunResult with_second_opinion(double limit, std::string_view input,
                                const std::function<RunResult()>& run) const;

  // How long a run in a fresh process may go on, so that a narrow miss shows as one.
  double patience(double limit) const { return allows_for_doubt ? 1.5 * limit : limit; }

  // Holds a fresh run that was given that long to the limit itself.
  void apply(double limit, std::size_t input_bytes, RunResult& run) const;
};

}  // namespace snakecheck
