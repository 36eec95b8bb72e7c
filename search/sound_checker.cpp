#include "search/sound_checker.h"

#include <algorithm>

namespace snakecheck::search {

void require_sound_checker(const Puzzle& puzzle, const std::vector<Input>& cases) {
  const auto accepts_nonsense = [&](const Input& input) {
    const std::string answer = puzzle.reference->answer(input).text;
    try {
      return !puzzle.checker->objection(input, {.output = "?spoiled?\n"}, answer);
    } catch (const PuzzleError&) {  // It cannot even read that, so it has looked.
      return false;
    }
  };
  if (cases.empty() || !puzzle.traits.judges_outputs ||
      !std::ranges::all_of(cases, accepts_nonsense))
    return;
  blame_puzzle(
      "the checker", "accepts the output `?spoiled?`",
      "It must say by its exit code that an output is wrong: 1 as in testlib, or 43 in a Kattis "
      "package. What it prints is not read.",
      cases.front().text());
}

}  // namespace snakecheck::search
