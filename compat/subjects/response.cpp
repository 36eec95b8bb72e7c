#include "subjects/response.h"

#include "search/isolation.h"
#include "search/typed.h"
#include "snake/answers.h"
#include "snake/input.h"
#include "snake/puzzle.h"
#include "subjects/trouble.h"

namespace snakecheck {

Response trouble_of(const os::Execution& execution, const os::Limits& limits) {
  return execution.succeeded() ? Response{} : response_of(execution, limits);
}

Response response_of(const os::Execution& execution, const os::Limits& limits) {
  return snake::response_to(run_of(execution, limits));
}

Trial isolated(Trial trial, double seconds) {
  return [trial = std::move(trial), seconds](const Case& game) {
    const search::Input input = snake::input_of(game);
    const search::Judgement judgement =
        search::judge_isolated([&] { return snake::judgement_of(trial(game), input); },
                               *snake::puzzle_by_oracle(), input, seconds);
    Judgement typed = released::judgement_of(judgement);
    if (judgement.failed() && judgement.input != input)
      typed.game = snake::game_of(judgement.input);
    return typed;
  };
}

}  // namespace snakecheck
