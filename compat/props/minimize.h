// From a failing case to a confirmed, smallest counterexample. Every search ends here.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/case.h"
#include "oracle/verdict.h"
#include "props/sweep.h"
#include "subjects/contender.h"

namespace snakecheck {

// Searches, confirms the failure in fresh processes, shrinks it and confirms it again. If a warm
// server and a fresh process disagree, the search is made again without the server.
Result investigate(const Contender& contender, const std::function<Found(const Contender&)>& search,
                   const MinimizeOptions& options, const Crew& crew);

// The same for one given case. There is no counterexample if it passes.
Result minimize(const Contender& contender, const Case& game, const MinimizeOptions& options,
                const Crew& crew);

}  // namespace snakecheck
