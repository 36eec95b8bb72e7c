// Between the searches' values and the released ones, which hold Snake cases. It is not installed.
#pragma once

#include "search/options.h"
#include "search/result.h"
#include "search/search_options.h"
#include "search/search_result.h"

namespace snakecheck::released {

Judgement judgement_of(const search::Judgement& judgement);
Result result_of(const search::Result& result);

search::Counterexample untyped(const Counterexample& found);
search::Result untyped(const Result& result);
search::Options untyped(const SearchOptions& options);

}  // namespace snakecheck::released
