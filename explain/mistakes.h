// Names a subject's mistake, where the evidence leaves few to choose from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "search/search_result.h"
#include "search/system_under_test.h"

namespace snakecheck {

// The known mistakes that a subject behaves like. That is a likeness, not a look at its code.
struct Diagnosis {
  std::vector<search::Mistake> mistakes;  // At least one.
  std::int64_t cases;                     // They all behave alike on this many distinct cases,
  std::int64_t failing;                   // and are wrong on this many of them.
};

// The puzzle's known mistakes that behave like the subject on every case that `result` has tried,
// and on further ones for at most `seconds`. Adds to the runs.
std::optional<Diagnosis> name_mistake(search::SystemUnderTest& subject, search::Result& result,
                                      double seconds);

}  // namespace snakecheck
