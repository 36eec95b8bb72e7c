// `check` of one subject, with what its flags ask for besides: coverage, and a fix.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/arguments.h"
#include "cli/puzzles.h"
#include "report/report.h"
#include "search/effort.h"

namespace snakecheck::cli {

// Whether --fix may borrow from the reference. Students get their pages, so with those the teacher
// must ask.
bool may_borrow(const Arguments& arguments);

// `before_fix` gets the report while the search for a patch is yet to come.
Report check_subject(const Arguments& arguments, const search::SharedPuzzle& puzzle,
                     const std::optional<std::string>& file, const Neighbourhood& neighbourhood,
                     std::uint64_t seed, const Workers& workers,
                     const std::function<void(const Report&)>& before_fix = {});

// The same for one file of several, whose trouble must not cost the others their verdict.
Report check_one_of_many(const Arguments& arguments, const search::SharedPuzzle& puzzle,
                         const std::string& file, const Neighbourhood& neighbourhood,
                         std::uint64_t seed, int jobs);

}  // namespace snakecheck::cli
