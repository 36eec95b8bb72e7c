#include "search/puzzle.h"

#include <algorithm>

#include "runner/excerpt.h"

namespace snakecheck::search {

Task task_of(const Puzzle& puzzle) {
  Task task = puzzle.task;
  // The solution is built beside the puzzle's programs, and then waits for them.
  task.sample = [&puzzle] {
    puzzle.await_builds();
    if (puzzle.cases->count() == 0) return Sample{"", [](const RunResult&) { return true; }};
    const Input input = puzzle.cases->ordinary_cases().front();
    return Sample{input.text(), [&puzzle, input](const RunResult& run) {
                    return !judge_run(puzzle, input, run).failed();
                  }};
  };
  return task;
}

Extent default_extent(const Puzzle& puzzle, const Runner& runner) {
  const std::int64_t count = puzzle.cases->count();
  return {.cases = std::min(runner.effort().cases / puzzle.traits.runs_for_a_case, count),
          .seconds = count == kEndless ? puzzle.traits.default_seconds : kForever};
}

std::string answer_to(const Puzzle& puzzle, const Input& input) {
  Answer answer = puzzle.reference->answer(input);
  const bool is_cheap = puzzle.traits.runs_for_a_case == 1;
  if (is_cheap || answer.kind == Answer::Kind::unknown)
    answer = puzzle.reference->confirmed_answer(input);
  return without_final_blanks(answer.text);
}

bool admits(const Puzzle& puzzle, const Input& input) {
  const Answer::Kind kind = puzzle.reference->answer(input).kind;
  return (kind == Answer::Kind::known || kind == Answer::Kind::unneeded) &&
         puzzle.legality_of(input) <= Legality::generated;
}

int loop_budget(const Puzzle& puzzle, const Input& input) {
  if (puzzle.repair.loop_budget) return puzzle.repair.loop_budget(input);
  const std::int64_t size = puzzle.cases->size_of(input);
  return static_cast<int>(std::min<std::int64_t>(200'000 + 2000 * size, 50'000'000));
}

const WrongSolution* find_wrong_solution(const Puzzle& puzzle, std::string_view name) {
  for (const WrongSolution& solution : puzzle.wrong_solutions) {
    if (solution.mistake.name == name) return &solution;
  }
  const std::optional<WrongSolution>& canary = puzzle.fuzzing.canary;
  return canary && canary->mistake.name == name ? &*canary : nullptr;
}

std::vector<std::string> names_of_kinds(const Puzzle& puzzle, std::uint64_t kinds) {
  std::vector<std::string> names;
  for (std::size_t bit = 0; bit < puzzle.traits.kind_names.size(); ++bit) {
    if ((kinds >> bit & 1) != 0) names.push_back(puzzle.traits.kind_names[bit]);
  }
  return names;
}

WrongSolution solution_in_file(const std::string& file, const Neighbourhood& neighbourhood) {
  return {{file}, [=](const Puzzle& puzzle, ProgramOptions options) {
            options.neighbourhood = neighbourhood;
            return open_file(read_source(file), options, task_of(puzzle));
          }};
}

}  // namespace snakecheck::search
