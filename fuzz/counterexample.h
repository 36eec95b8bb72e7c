// A stored finding, as a search would report it.
#pragma once

#include <optional>

#include "fuzz/records.h"
#include "search/puzzle.h"
#include "search/search_result.h"

namespace snakecheck::fuzz {

// Both give nothing for the reader's findings, which are no cases.
std::optional<search::Counterexample> counterexample_of(const Finding& finding,
                                                        const search::Puzzle& default_puzzle);
search::Illustration illustration_of(const Finding& finding, const search::Puzzle& default_puzzle);

}  // namespace snakecheck::fuzz
