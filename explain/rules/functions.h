// The functions that .rules files call, for the edits that no pattern can state.
#pragma once

#include <map>
#include <string_view>

#include "explain/rules/program.h"

namespace snakecheck::fix {

using RuleFunction = Changes(const Program&);

// literal_rules.cpp
RuleFunction larger_numbers, larger_equal_numbers, swapped_entries;
// type_rules.cpp
RuleFunction wider_types, initial_values;
// loop_rules.cpp
RuleFunction last_stretches, conditions_as_guards, copies_before_continues;
// statement_rules.cpp
RuleFunction removed_statements, removed_conditions, moves_within_blocks, moves_between_blocks,
    moves_outside_loops, moves_over_block_ends, other_repetitions, deeper_recursion;
// text_rules.cpp
RuleFunction removed_prompts, nearest_texts, expected_texts, other_endings, plain_inputs,
    other_conversions;

#define SNAKECHECK_NAMED(function) \
  { #function, function }
inline const std::map<std::string_view, RuleFunction*> kFunctions{
    SNAKECHECK_NAMED(larger_numbers),       SNAKECHECK_NAMED(larger_equal_numbers),
    SNAKECHECK_NAMED(swapped_entries),      SNAKECHECK_NAMED(wider_types),
    SNAKECHECK_NAMED(initial_values),       SNAKECHECK_NAMED(last_stretches),
    SNAKECHECK_NAMED(conditions_as_guards), SNAKECHECK_NAMED(copies_before_continues),
    SNAKECHECK_NAMED(removed_statements),   SNAKECHECK_NAMED(removed_conditions),
    SNAKECHECK_NAMED(moves_within_blocks),  SNAKECHECK_NAMED(moves_between_blocks),
    SNAKECHECK_NAMED(moves_outside_loops),  SNAKECHECK_NAMED(moves_over_block_ends),
    SNAKECHECK_NAMED(other_repetitions),    SNAKECHECK_NAMED(deeper_recursion),
    SNAKECHECK_NAMED(removed_prompts),      SNAKECHECK_NAMED(nearest_texts),
    SNAKECHECK_NAMED(expected_texts),       SNAKECHECK_NAMED(other_endings),
    SNAKECHECK_NAMED(plain_inputs),         SNAKECHECK_NAMED(other_conversions)};
#undef SNAKECHECK_NAMED

}  // namespace snakecheck::fix
