// How much a run costs, by the probes of a traced build. Unlike time, that is the same on every
// machine.
#pragma once

#include <cstdint>
#include <map>

#include "runner/runner.h"

namespace snakecheck::search {

// How often the run has passed any probe.
std::int64_t steps_of(const Trace& trace);

// The same for each line of the source.
std::map<int, std::int64_t> steps_by_line(const Trace& trace, const Sites& sites);

// A run in a clean copy of the process, so that its memory is its own. It is traced if it can be.
RunResult measured_run(Runner& runner, std::string_view input);

}  // namespace snakecheck::search
