// Planted faults: proof that the harness can fail, and the mistakes that `check` can name.
//
// To add one, derive from Textbook in one of this folder's three lists and add it at the file's
// end.
#pragma once

#include <string_view>
#include <vector>

#include "core/case.h"
#include "oracle/subject.h"

namespace snakecheck {

struct Fault {
  std::string_view name;
  std::string_view mistake;  // One sentence, as told to the author of a solution.
  Response (*run)(const Case&);

  // Like a user's solution, a fault is judged by its answer alone.
  Subject subject() const { return {std::string(name), run}; }
};

template <class Game>
Response play_as(const Case& game) {
  return Game().play(game);
}

const std::vector<Fault>& faults();

// It is not among `faults`, since no blind search exposes it.
const Fault& canary_fault();

// Null if there is none of that name.
const Fault* find_fault(std::string_view name);

std::vector<Fault> faults_of_rules();
std::vector<Fault> faults_of_scale();
std::vector<Fault> faults_of_bitsets();

}  // namespace snakecheck
