// A format as a validator.
#pragma once

#include "puzzles/programs/format/format.h"
#include "search/cases.h"

namespace snakecheck::programs {

// Why the input does not fit, with its line. Further blanks and blank lines do not count.
std::optional<std::string> misfit_of(const Format& format, std::string_view input);

// How far its whole numbers and the lengths of its words reach. It must fit.
std::vector<search::Reach> reach_in(const Format& format, std::string_view input);

}  // namespace snakecheck::programs
