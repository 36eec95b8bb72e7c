// Lets the evidence choose where to edit.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "explain/fix/edit.h"
#include "search/coverage.h"

namespace snakecheck::fix {

struct Focus {
  std::set<int> lines{};   // Of a crash, of a sanitizer's report, or where a variable goes wrong.
  std::string variable{};  // The one that goes wrong first.
};

// The lines of a file that an error message names.
std::set<int> lines_named_in(const std::string& message, const os::Path& file);

// Edits on those lines come much sooner, and those that name the variable a little.
void put_first(const Focus& focus, const code::Tokens& tokens, std::vector<Candidate>& candidates);

// Takes the functions that never ran out of the reach of edits.
void leave_out_unused(const Coverage& coverage, code::Outline& outline);

}  // namespace snakecheck::fix
