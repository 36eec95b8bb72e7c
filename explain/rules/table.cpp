#include "explain/rules/table.h"

#include <array>
#include <unordered_set>

#include <re2/re2.h>

#include "explain/rules/rules.h"

namespace snakecheck::fix {
namespace {

constexpr bool kPreventsCrash = true;

// Such as `a[i] = a[i]`, which only removes the statement in a way that nobody would write.
bool assigns_to_itself(const Program& program, const Change& change) {
  if (change.size() != 1) return false;
  const code::Tokens& tokens = program.tokens;
  Edit edit = change.front();
  const Statement* statement = program.outline.statement_at(tokens.between(0, edit.begin).last + 1);
  if (statement == nullptr || !program.is_simple(*statement)) return false;
  const int begin = tokens[statement->range.first].begin;
  if (edit.begin < begin || edit.end > tokens[statement->range.last].end) return false;
  edit.begin -= begin;
  edit.end -= begin;
  static const RE2 assignment(R"(([^=]*?) *= *([^=]*?);?)");
  std::string target;
  std::string value;
  return RE2::FullMatch(edited(tokens.text(statement->range), {edit}), assignment, &target,
                        &value) &&
         target == value;
}

constexpr auto kRules = std::to_array<Rule>({
    // Slips.
    {1, "missing-else", missing_elses},
    {2, "remove-prompts", removed_prompts},
    {3, "nearest-texts", nearest_texts},
    {4, "expected-precision", expected_precisions},
    {5, "expected-text", expected_texts},
    {6, "output-separator", output_separators},
    {7, "plain-input", plain_inputs},
    {7, "stray-semicolon", stray_semicolons},
    {8, "break-after-case", breaks_after_cases},
    {8, "equality-test", equality_tests},
    {8, "separate-rows", separate_rows},
    {8, "simultaneous-assignment", simultaneous_assignments},
    {9, "other-end-of-range", other_ends_of_ranges},
    {9, "drop-one", dropped_ones},
    {9, "larger-number", larger_numbers},
    {9, "other-letter", other_letters},
    {10, "number-by-one", numbers_by_one},
    {10, "other-brackets", other_brackets},
    {10, "skip-blanks", skipped_blanks},
    {11, "smallest-number", smallest_numbers},
    {11, "swap-letters", swapped_letters},
    {11, "swap-choices", swapped_choices},
    {11, "other-count", other_counts},
    {12, "near-word", near_words},
    {12, "other-corner", other_corners},
    {12, "other-end-of-list", other_ends_of_lists},
    {12, "wider-type", wider_types},
    {12, "initial-value", initial_values},
    {12, "swap-loops", swapped_loops},
    {12, "reverse-loop", reversed_loops},
    {13, "compare-contents", compared_contents},
    {13, "puzzle's-bound", puzzles_bounds},
    {13, "number-trap", number_traps},
    {13, "separator", separators},
    {13, "whole-number", whole_numbers},
    {13, "near-idiom", near_idioms},
    {13, "drop-call", dropped_calls},
    {14, "remaining-count", remaining_counts},
    {14, "wrap-value", wrapped_values},
    {14, "swap-items", swapped_items},
    {15, "test-flag", tests_of_flags},
    {15, "swap-arguments", swapped_arguments},
    {15, "shift-arguments", shifted_arguments},
    {15, "copy-before-loop", copies_before_loops},
    {15, "equals-method", equals_methods},
    {16, "larger-equal-numbers", larger_equal_numbers},
    {16, "reorder-terms", reordered_terms, kPreventsCrash},
    {16, "use-up-item", used_up_items},
    {16, "other-grouping", other_groupings},
    {16, "other-repetition", other_repetitions},
    {17, "guard", guards, kPreventsCrash},
    {17, "other-holder", other_holders},
    {17, "sibling-variable", sibling_variables},
    {18, "number-from-text", numbers_from_text},
    {18, "deeper-recursion", deeper_recursion},
    {18, "reference", references},
    {18, "unhide-variable", unhidden_variables},
    {18, "clear-cell", cleared_cells},
    {19, "answer-for-none", answers_for_none},

    // Oversights.
    {20, "remove-statement", removed_statements},
    {20, "move-within-block", moves_within_blocks},
    {20, "other-number", other_numbers},
    {20, "related-word", related_words},
    {20, "endless-loop", endless_loops},
    {20, "drop-term", dropped_terms},
    {20, "negate-term", negated_terms},
    {20, "add-one", added_ones},
    {20, "drop-operand", dropped_operands},
    {20, "positive-remainder", positive_remainders},
    {20, "other-indent", other_indents},
    {20, "other-keyword", other_keywords},
    {21, "cast", casts},
    {21, "other-slice", other_slices},
    {21, "other-order", other_orders},
    {21, "group-terms", grouped_terms},
    {21, "copy-before-continue", copies_before_continues},
    {21, "borrow-condition", borrowed_conditions},
    {21, "borrow-value", borrowed_values},
    {22, "borrow-statement", borrowed_statements},
    {22, "further-bound", further_bounds},
    {22, "swap-siblings", swapped_siblings},
    {22, "copy-list", copied_lists},
    {22, "missing-jump", missing_jumps},
    {22, "last-stretch", last_stretches},
    {22, "condition-as-guard", conditions_as_guards},
    {23, "conversion", conversions},
    {23, "invert-guard", inverted_guards},
    {23, "best-entry", best_entries},
    {24, "move-between-blocks", moves_between_blocks},
    {24, "other-rounding", other_roundings},
    {24, "borrow-missing-statement", borrowed_missing_statements},
    {25, "borrow-test", borrowed_tests},
    {25, "borrow-loop", borrowed_loops},
    {25, "borrow-two-values", borrowed_pairs_of_values},
    {25, "shared-condition", shared_conditions},
    {25, "copy-from-twin", copies_from_twins},
    {26, "other-cell", other_cells},
    {26, "remove-condition", removed_conditions},
    {26, "missing-sort", missing_sorts},
    {27, "negative-index", negative_index_tests},
    {27, "test-for-leftovers", tests_for_leftovers},
    {27, "nonnegative-difference", nonnegative_differences},
    {28, "start-at-variable", starts_at_variables},
    {28, "repeat-after-loop", repeats_after_loops},
    {29, "guard-by-variable", guards_by_variables, kPreventsCrash},
    {29, "reset", resets},

    // Guesses.
    {30, "further-comparison", further_comparisons},
    {30, "move-outside-loops", moves_outside_loops},
    {30, "opposite-before-loop", opposites_before_loops},
    {30, "puzzle's-bound-for-name", puzzles_bounds_for_names},
    {30, "wrap-index", wrapped_indexes},
    {30, "swap-variables", swapped_variables},
    {30, "other-owner", other_owners},
    {30, "extreme-start", extreme_starts},
    {31, "copy-in-branch", copies_in_branches},
    {32, "guard-statement", guarded_statements, kPreventsCrash},
    {33, "keep-value", kept_values},
    {34, "second-bound", second_bounds},

    // Long shots.
    {40, "other-variable", other_variables},
    {40, "repeat-term", repeated_terms},
    {41, "copy-anywhere", copies_anywhere},
    {42, "new-if", new_ifs},
    {43, "variable-for-number", variables_for_numbers},
    {45, "further-operand", further_operands},
});

}  // namespace

std::span<const Rule> rules() { return kRules; }

std::vector<Candidate> candidates_for(const code::Outline& outline,
                                      const search::Constants& constants, const Lessons& lessons,
                                      const std::function<bool()>& has_time) {
  const Program program(outline, constants, lessons);
  const std::string& text = outline.tokens.text();
  const std::hash<std::string> hash;
  std::unordered_set<std::size_t> seen{hash(text)};
  std::vector<Candidate> all;
  for (const Rule& rule : rules()) {
    for (Change& change : rule.changes_of(program)) {
      if (!has_time()) return all;
      if (!assigns_to_itself(program, change) && seen.insert(hash(edited(text, change))).second)
        all.push_back({std::move(change), rule.cost, rule.prevents_crash, rule.name});
    }
  }
  return all;
}

}  // namespace snakecheck::fix
