#include "puzzles/snake/watch/inspection.h"

#include <algorithm>

#include "oracle/oracle.h"
#include "os/messages.h"
#include "os/parallel.h"
#include "puzzles/snake/answers.h"
#include "puzzles/snake/faults/faults.h"
#include "puzzles/snake/faults/textbook.h"
#include "puzzles/snake/input.h"
#include "puzzles/snake/picture.h"
#include "puzzles/snake/watch/divergence.h"

namespace snakecheck::snake {
namespace {

constexpr int kLongestWatchedGame = 400;
constexpr std::size_t kLearningGames = 2;

std::vector<Case> games_that_it_gets_right(const search::Puzzle& puzzle, Runner& runner) {
  std::vector<Case> games;
  for (const Case& game : learning_games()) {
    if (games.size() < kLearningGames &&
        !search::run_trial(puzzle, runner, input_of(game), {}).failed())
      games.push_back(game);
  }
  return games;
}

std::vector<WatchedGame> watch_all(Runner& runner, const std::vector<Case>& games, int jobs) {
  std::vector<std::optional<WatchedGame>> slots(games.size());
  os::in_parallel(std::ssize(games), jobs, [&](std::int64_t i) {
    slots[i].emplace(games[i], runner);
    return true;
  });
  std::vector<WatchedGame> watched;
  for (std::optional<WatchedGame>& slot : slots) watched.push_back(std::move(slot.value()));
  return watched;
}

// By the body that is wrong, or else by any body, or else by the head alone.
OwnSnake own_snake_in(const std::vector<Learnt>& roles, const WatchedGame& watched,
                      const std::string& wrong_variable) {
  const Learnt* chosen = nullptr;
  for (const Learnt& one : roles) {
    const bool is_better =
        chosen == nullptr || chosen->role.part == Part::head || one.role.variable == wrong_variable;
    if ((one.role.part == Part::body || one.role.part == Part::head) && is_better) chosen = &one;
  }
  OwnSnake snake;
  if (chosen == nullptr) return snake;
  for (const WatchedGame::Moment& moment : chosen->viewpoint.moments_in(watched)) {
    if (auto cells = chosen->role.cells_in(moment.variables, watched.game.board_side))
      snake[moment.state.second] = *cells;
  }
  return snake;
}

void note_recognised(const std::vector<Learnt>& roles, const WatchedGame& watched,
                     search::Inspection& inspection) {
  for (const Learnt& one : roles) inspection.recognised.insert(one.role.variable);
  inspection.always_right = inspection.recognised;
  for (const Learnt& one : roles) {
    if (!one.is_perfect || first_wrong_variable({one}, watched))
      inspection.always_right.erase(one.role.variable);
  }
}

}  // namespace

search::Inspection inspect_variables(const search::Puzzle& puzzle, Runner& runner,
                                     const search::Input& input, const search::Trial& trial,
                                     int jobs) {
  const Case& game = game_of(input);
  if (true_outcome(input).end_time > kLongestWatchedGame || !runner.offers(Build::watched))
    return {};
  std::vector<Case> games = games_that_it_gets_right(puzzle, runner);
  // If only its answer is off, its variables are still right.
  const bool has_right_games = !games.empty();
  if (!has_right_games)
    games.assign(learning_games().begin(), learning_games().begin() + kLearningGames);
  games.push_back(game);
  std::vector<WatchedGame> lessons = watch_all(runner, games, jobs);
  const WatchedGame watched = std::move(lessons.back());
  lessons.pop_back();
  if (lessons.front().lines.empty()) {
    runner.add_note(tr("Its variables could not be watched: the debugger does not run here."));
    return {};
  }

  const std::vector<Learnt> roles = learn_roles(lessons);
  search::Inspection inspection;
  note_recognised(roles, watched, inspection);
  if (!trial.failed()) return inspection;
  inspection.divergence = first_wrong_variable(roles, watched);
  if (!inspection.divergence && has_right_games)
    inspection.divergence = wrong_ending(roles, lessons, watched, answer_in(trial));
  if (!inspection.divergence) return inspection;

  inspection.divergence->code = line_of(*runner.source(), inspection.divergence->line);
  const OwnSnake own = own_snake_in(roles, watched, inspection.divergence->variable);
  // A wrong heading or apple shows in the snake only later.
  if (const std::optional<int> second = first_difference(game, own)) {
    inspection.picture = side_by_side(game, *second, own, tr("Its own snake"));
  }
  inspection.film = film_of(game, std::min(inspection.divergence->second, watched.end_time()), own);
  return inspection;
}

search::Inspection inspect_fault(std::string_view name, const search::Input& input) {
  const Case& game = game_of(input);
  if (true_outcome(input).end_time > kLongestWatchedGame) return {};
  OwnSnake own;
  for (const std::vector<Cell>& body : Textbook::bodies_in([&] { find_fault(name)->run(game); }))
    own[std::ssize(own)] = body;
  const std::optional<int> second = first_difference(game, own);
  if (!second) return {};
  return {.picture = tr("No variable of it was seen to go wrong, so this is the snake of the "
                        "planted fault {}.",
                        name) +
                     "\n" + side_by_side(game, *second, own, std::string(name)),
          .film = film_of(game, *second, own)};
}

}  // namespace snakecheck::snake
