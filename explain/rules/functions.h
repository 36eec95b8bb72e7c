// The functions that .rules files call, for the edits that no pattern can state.
#pragma once

#include <map>
#include <string_view>

#include "explain/rules/program.h"

namespace snakecheck::fix {

using RuleFunction = Changes(const Program&);

// Each is defined in a *_rules.cpp file. The list gives its declaration and its entry by name.
// clang-format off
#define SNAKECHECK_FOR_EACH_RULE_FUNCTION(X) \
  X(larger_numbers) X(larger_equal_numbers) X(swapped_entries) X(wider_types) X(initial_values) \
  X(last_stretches) X(conditions_as_guards) X(copies_before_continues) X(removed_statements) \
  X(removed_conditions) X(moves_within_blocks) X(moves_between_blocks) X(moves_outside_loops) \
  X(moves_over_block_ends) X(other_repetitions) X(deeper_recursion) X(removed_prompts) \
  X(nearest_texts) X(expected_texts) X(other_endings) X(plain_inputs) X(other_conversions)
// clang-format on
#define SNAKECHECK_DECLARATION(function) RuleFunction function;
#define SNAKECHECK_ENTRY(function) {#function, function},

SNAKECHECK_FOR_EACH_RULE_FUNCTION(SNAKECHECK_DECLARATION)
inline const std::map<std::string_view, RuleFunction*> kFunctions{
    SNAKECHECK_FOR_EACH_RULE_FUNCTION(SNAKECHECK_ENTRY)};

}  // namespace snakecheck::fix
