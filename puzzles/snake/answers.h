// Between the searches' text and the typed answers of oracle/.
#pragma once

#include <optional>
#include <string_view>

#include "oracle/subject.h"
#include "search/system_under_test.h"

namespace snakecheck::snake {

// The run's trouble, or else the number that it printed.
Response response_to(const RunResult& run);

// The last word of some output, if it is a number.
std::optional<int> last_number_in(std::string_view output);

// The number that a subject gave for a wrong answer.
std::optional<int> answer_in(const search::Trial& failure);

// A typed judgement of `given`, as the searches carry it. `run` is the one that was judged.
search::Trial trial_of(const Judgement& typed, const search::Input& given,
                       const RunResult& run = {});

// A typed claim, for any subject of Snake.
search::Claim claim_of(Judgement (*typed)(const Subject&, const Case&));

// Whether an engine's states equal the oracle's. Each state costs the engine a game, so a long game
// would look like a hang of any but ours, and gets only a sample.
Judgement agrees_in_every_second(const Subject& subject, const Case& game);

}  // namespace snakecheck::snake
