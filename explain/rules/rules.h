// The functions that make the edits of table.cpp. rules_test.cpp shows a before and an after of
// each.
#pragma once

#include "explain/rules/program.h"

namespace snakecheck::fix {

// literal_rules.cpp
Changes larger_numbers(const Program& program);
Changes larger_equal_numbers(const Program& program);
Changes numbers_by_one(const Program& program);
Changes smallest_numbers(const Program& program);
Changes other_numbers(const Program& program);
Changes other_letters(const Program& program);
Changes swapped_letters(const Program& program);
Changes other_ends_of_ranges(const Program& program);
Changes near_words(const Program& program);
Changes related_words(const Program& program);
Changes swapped_items(const Program& program);
Changes other_brackets(const Program& program);

// expression_rules.cpp
Changes dropped_ones(const Program& program);
Changes added_ones(const Program& program);
Changes dropped_operands(const Program& program);
Changes further_operands(const Program& program);
Changes puzzles_bounds(const Program& program);
Changes puzzles_bounds_for_names(const Program& program);
Changes wrapped_values(const Program& program);
Changes wrapped_indexes(const Program& program);
Changes positive_remainders(const Program& program);
Changes other_corners(const Program& program);
Changes swapped_arguments(const Program& program);
Changes shifted_arguments(const Program& program);

// variable_rules.cpp
Changes sibling_variables(const Program& program);
Changes swapped_siblings(const Program& program);
Changes other_counts(const Program& program);
Changes variables_for_numbers(const Program& program);
Changes other_cells(const Program& program);
Changes swapped_variables(const Program& program);
Changes other_holders(const Program& program);
Changes other_owners(const Program& program);
Changes other_variables(const Program& program);

// condition_rules.cpp
Changes endless_loops(const Program& program);
Changes dropped_terms(const Program& program);
Changes negated_terms(const Program& program);
Changes reordered_terms(const Program& program);
Changes inverted_guards(const Program& program);
Changes grouped_terms(const Program& program);
Changes tests_for_leftovers(const Program& program);
Changes further_bounds(const Program& program);
Changes second_bounds(const Program& program);
Changes further_comparisons(const Program& program);
Changes repeated_terms(const Program& program);
Changes shared_conditions(const Program& program);
Changes tests_of_flags(const Program& program);
Changes new_ifs(const Program& program);

// guard_rules.cpp
Changes guards(const Program& program);
Changes guards_by_variables(const Program& program);
Changes negative_index_tests(const Program& program);
Changes guarded_statements(const Program& program);

// type_rules.cpp
Changes numbers_from_text(const Program& program);
Changes conversions(const Program& program);
Changes casts(const Program& program);
Changes dropped_calls(const Program& program);
Changes wider_types(const Program& program);
Changes initial_values(const Program& program);

// loop_rules.cpp
Changes extreme_starts(const Program& program);
Changes kept_values(const Program& program);
Changes swapped_loops(const Program& program);
Changes answers_for_none(const Program& program);
Changes reversed_loops(const Program& program);
Changes remaining_counts(const Program& program);
Changes starts_at_variables(const Program& program);
Changes last_stretches(const Program& program);
Changes conditions_as_guards(const Program& program);

// statement_rules.cpp
Changes removed_statements(const Program& program);
Changes moves_within_blocks(const Program& program);
Changes moves_between_blocks(const Program& program);
Changes moves_outside_loops(const Program& program);
Changes breaks_after_cases(const Program& program);
Changes other_indents(const Program& program);
Changes removed_conditions(const Program& program);
Changes other_repetitions(const Program& program);
Changes missing_elses(const Program& program);

// copy_rules.cpp
Changes copies_from_twins(const Program& program);
Changes copies_before_loops(const Program& program);
Changes opposites_before_loops(const Program& program);
Changes copies_in_branches(const Program& program);
Changes copies_anywhere(const Program& program);

// missing_rules.cpp
Changes used_up_items(const Program& program);
Changes cleared_cells(const Program& program);
Changes copies_before_continues(const Program& program);
Changes missing_jumps(const Program& program);
Changes resets(const Program& program);
Changes repeats_after_loops(const Program& program);
Changes missing_sorts(const Program& program);

// trap_rules.cpp
Changes compared_contents(const Program& program);
Changes equals_methods(const Program& program);
Changes equality_tests(const Program& program);
Changes simultaneous_assignments(const Program& program);
Changes separate_rows(const Program& program);
Changes copied_lists(const Program& program);
Changes references(const Program& program);
Changes unhidden_variables(const Program& program);
Changes skipped_blanks(const Program& program);
Changes deeper_recursion(const Program& program);
Changes number_traps(const Program& program);
Changes separators(const Program& program);
Changes whole_numbers(const Program& program);
Changes stray_semicolons(const Program& program);

// text_rules.cpp
Changes removed_prompts(const Program& program);
Changes nearest_texts(const Program& program);
Changes expected_precisions(const Program& program);
Changes expected_texts(const Program& program);
Changes output_separators(const Program& program);
Changes plain_inputs(const Program& program);

// borrowing_rules.cpp
Changes borrowed_conditions(const Program& program);
Changes borrowed_tests(const Program& program);
Changes borrowed_values(const Program& program);
Changes borrowed_pairs_of_values(const Program& program);
Changes borrowed_loops(const Program& program);
Changes borrowed_statements(const Program& program);
Changes borrowed_missing_statements(const Program& program);

// idiom_rules.cpp
Changes other_ends_of_lists(const Program& program);
Changes near_idioms(const Program& program);
Changes other_slices(const Program& program);
Changes other_keywords(const Program& program);
Changes swapped_choices(const Program& program);
Changes other_groupings(const Program& program);
Changes other_roundings(const Program& program);
Changes nonnegative_differences(const Program& program);
Changes other_orders(const Program& program);
Changes best_entries(const Program& program);

}  // namespace snakecheck::fix
