#include "puzzles/snake/explainer.h"

#include <algorithm>
#include <array>

#include "os/messages.h"
#include "puzzles/snake/answers.h"
#include "puzzles/snake/input.h"
#include "puzzles/snake/picture.h"
#include "puzzles/snake/player.h"
#include "puzzles/snake/watch/inspection.h"

namespace snakecheck::snake {

search::Illustration Explainer::illustrate(const search::Trial& trial) const {
  return illustration_of(game_of(trial.input), answer_in(trial));
}

std::string Explainer::walkthrough(const search::Input& input) const {
  return tr("The true game. Rows and columns count from 1, and a turn comes after the move:") +
         "\n" + timeline_of(game_of(input));
}

search::Inspection Explainer::inspect(const search::Puzzle& puzzle, Runner& runner,
                                      const search::Input& input, const search::Trial& trial,
                                      int jobs) const {
  return inspect_variables(puzzle, runner, input, trial, jobs);
}

search::Inspection Explainer::inspect(std::string_view mistake, const search::Input& input) const {
  return inspect_fault(mistake, input);
}

// A solution to Snake has to tell the two letters of a turn apart.
std::string Explainer::note_on_stranger(const Source& solution) const {
  const auto has = [&](const char* word) { return solution.text.find(word) != std::string::npos; };
  if (std::ranges::any_of(std::array{"'L'", "\"L\"", "'D'", "\"D\""}, has)) return "";
  return tr(
      "It fails the first cases of Snake. If it solves another puzzle, give --oracle and "
      "--generator.");
}

std::string Explainer::player_html(const std::string& film, const std::string& input,
                                   const std::string& answer) const {
  return snake::player_html(film, input, answer);
}

std::string Explainer::player_script() const { return snake::player_script(); }

}  // namespace snakecheck::snake
