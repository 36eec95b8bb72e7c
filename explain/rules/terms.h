// The words of conditions in each language, and the edits that add a term or an `if`.
#pragma once

#include <string>

#include "explain/rules/program.h"

namespace snakecheck::fix {

const char* conjunction(const Program& program);
const char* disjunction(const Program& program);
const char* always_true(const Program& program);

// The opposite of a term. That of a negation is what it negates.
std::string negated(const Program& program, Range term);

std::string is_empty(const Program& program, const std::string& container);
std::string is_not_empty(const Program& program, const std::string& container);

// Puts `term` and `joint` before a range.
Change with_term_before(const Program& program, Range range, const std::string& term,
                        const char* joint);

// Whether a statement runs many times, and has the line of its own that `under_if` needs.
bool fits_under_if(const Program& program, const Statement& statement);

Change under_if(const Program& program, const Statement& statement, const std::string& condition);

}  // namespace snakecheck::fix
