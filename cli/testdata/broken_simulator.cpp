// The bitset simulator with a real bug, which BUG chooses. It takes the place of core/simulator.cpp
// in a second build of the program and of its fuzz target.
#include <cstdlib>
#include <string_view>

#define simulate sound_simulate
#define state_at sound_state_at
#include "core/simulator.cpp"  // NOLINT(bugprone-suspicious-include)
#undef simulate
#undef state_at

namespace snakecheck {
namespace {

bool has_bug(std::string_view name) {
  const char* bug = std::getenv("BUG");
  return bug != nullptr && bug == name;
}

}  // namespace

Outcome simulate(const Case& game) {
  Outcome outcome = sound_simulate(game);
  if (outcome.apples_eaten < 2) return outcome;
  if (has_bug("answer")) ++outcome.end_time;
  if (has_bug("crash")) std::abort();
  return outcome;
}

State state_at(const Case& game, int second) {
  State state = sound_state_at(game, second);
  // A search samples the states of the last second and the first, so this is in neither.
  const bool is_in_between = second == 2 && sound_simulate(game).end_time > 3;
  if (has_bug("state") && is_in_between) state.apples.clear();
  return state;
}

}  // namespace snakecheck
