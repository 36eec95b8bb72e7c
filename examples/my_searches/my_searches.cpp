#include <iostream>

#include "core/simulator.h"
#include "core/text.h"
#include "props/searches.h"

using namespace snakecheck;

// It takes no notice of the apples.
Response play_hungry(Case game) {
  game.apples.clear();
  return {.answer = simulate(game).end_time};
}

int main() {
  const Subject hungry{"hungry", play_hungry};
  const Workers workers{.jobs = 2};
  const Case large = read_case("9 3 1 2 2 1 2 2 4 1 D 2 D 3 D 77 L");
  for (const SearchResult& result :
       {check(hungry, {.seed = 1}, workers), exhaust(hungry, 8, {}, {}, workers),
        minimize(hungry, large, {}, workers),
        run_property("simulator_equals_oracle", hungry, {.seed = 1}, workers)}) {
    if (result.failed()) std::cout << write_case(result.counterexample->game) << '\n';
  }
}
