#include "puzzles/snake/mistakes.h"

#include "puzzles/snake/advice.h"
#include "puzzles/snake/answers.h"
#include "puzzles/snake/code_runner.h"
#include "puzzles/snake/input.h"

namespace snakecheck::snake {
namespace {

bool behaves_alike(const Response& fault, int right_answer, const search::Trial& seen) {
  if (fault.trouble != Verdict::pass) return fault.trouble == seen.verdict;
  if (fault.answer == right_answer) return !seen.failed();
  return answer_in(seen) == fault.answer;
}

}  // namespace

search::WrongSolution wrong_solution_of(const Fault& fault,
                                        const std::shared_ptr<const Reference>& reference) {
  return {.mistake = {std::string(fault.name), std::string(fault.mistake),
                      std::string(advice_on(fault.name))},
          .open =
              [&fault](const search::Puzzle&, const ProgramOptions&) {
                return std::make_shared<CodeRunner>(fault.subject(), Runner::Kind::harmless);
              },
          .behaves_like =
              [&fault, reference](const search::Input& input, const search::Trial& seen) {
                return behaves_alike(fault.run(game_of(input)),
                                     reference->likely_outcome(input).end_time, seen);
              }};
}

}  // namespace snakecheck::snake
