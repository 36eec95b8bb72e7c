// The table of edits. Each rule has a name, and a before and an after in rules_test.cpp.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "explain/code/names.h"
#include "explain/fix/edit.h"

namespace snakecheck::fix {

// What a rule may look at. None knows any file or fault.
struct Program {
  const code::Outline& outline;
  const code::Tokens& tokens;
  const code::Names& names;
  const search::Constants& constants;
};

using Candidates = std::vector<Candidate>;

struct Rule {
  std::string_view name;
  Candidates (*edits_of)(const Program&);
};

std::span<const Rule> rules();

// The edits of all rules, the cheapest first.
Candidates candidates_for(const code::Outline& outline, const search::Constants& constants);

// literal_edits.cpp
Candidates other_numbers(const Program& program);
Candidates other_words(const Program& program);
Candidates other_letters(const Program& program);
Candidates other_brackets(const Program& program);

// expression_edits.cpp
Candidates changed_conditions(const Program& program);
Candidates changed_values(const Program& program);
Candidates changed_arguments(const Program& program);
Candidates other_variables(const Program& program);

// condition_edits.cpp
Candidates guards(const Program& program);
Candidates further_terms(const Program& program);
Candidates reordered_terms(const Program& program);
Candidates new_ifs(const Program& program);

// type_edits.cpp
Candidates conversions(const Program& program);
Candidates dropped_calls(const Program& program);
Candidates wider_types(const Program& program);
Candidates initial_values(const Program& program);

// accumulation_edits.cpp
Candidates kept_values(const Program& program);
Candidates positive_remainders(const Program& program);
Candidates swapped_loops(const Program& program);

// statement_edits.cpp
Candidates removed_or_moved_statements(const Program& program);
Candidates copied_statements(const Program& program);
Candidates missing_breaks(const Program& program);
Candidates twins_statements(const Program& program);

}  // namespace snakecheck::fix
