#include "explain/fix/rules.h"

#include <algorithm>
#include <array>
#include <set>

namespace snakecheck::fix {

// Where two rules give the same text at the same cost, the earlier has it.
std::span<const Rule> rules() {
  static constexpr auto kRules = std::to_array<Rule>({
      {"remove-or-move", removed_or_moved_statements},
      {"missing-break", missing_breaks},
      {"copy-from-twin", twins_statements},
      {"copy-with-other-operands", copied_statements},
      {"other-number", other_numbers},
      {"other-word", other_words},
      {"other-brackets", other_brackets},
      {"other-letter", other_letters},
      {"change-condition", changed_conditions},
      {"change-value", changed_values},
      {"change-arguments", changed_arguments},
      {"other-variable", other_variables},
      {"guard", guards},
      {"reorder-terms", reordered_terms},
      {"further-term", further_terms},
      {"new-if", new_ifs},
      {"conversion", conversions},
      {"keep-value", kept_values},
      {"positive-remainder", positive_remainders},
      {"swap-loops", swapped_loops},
      {"drop-call", dropped_calls},
      {"wider-type", wider_types},
      {"initial-value", initial_values},
  });
  return kRules;
}

Candidates candidates_for(const code::Outline& outline, const search::Constants& constants) {
  const code::Names names(outline);
  Candidates all;
  for (const Rule& rule : rules()) {
    for (Candidate& one : rule.edits_of({outline, outline.tokens, names, constants})) {
      one.rule = rule.name;
      all.push_back(std::move(one));
    }
  }
  std::ranges::stable_sort(all, {}, &Candidate::cost);
  const std::string& text = outline.tokens.text();
  const std::hash<std::string> hash;
  std::set<std::size_t> seen{hash(text)};
  std::erase_if(all, [&](const Candidate& one) {
    return !seen.insert(hash(edited(text, one.edits))).second;
  });
  return all;
}

}  // namespace snakecheck::fix
