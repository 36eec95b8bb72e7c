// For tests only: Snake subjects that go wrong as a test wishes.
#pragma once

#include <functional>

#include "core/simulator.h"
#include "puzzles/snake/code_runner.h"

namespace snakecheck {

inline Subject answering(const std::function<int(const Case&)>& solve) {
  return {"test", [=](const Case& game) { return Response{.answer = solve(game)}; }};
}

// Off by one wherever `wrong` holds.
inline Subject wrong_if(const std::function<bool(const Case&)>& wrong) {
  return answering(
      [=](const Case& game) { return simulate(game).end_time + (wrong(game) ? 1 : 0); });
}

inline search::SystemUnderTest harmless(const Subject& subject) {
  return snake::subject_of(subject, Runner::Kind::harmless);
}

}  // namespace snakecheck
