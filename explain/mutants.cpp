#include "explain/mutants.h"

#include <algorithm>
#include <functional>
#include <map>

#include <fmt/format.h>

#include "common/random.h"
#include "explain/rules/candidates.h"
#include "runner/excerpt.h"
#include "runner/languages.h"
#include "search/puzzle.h"

namespace snakecheck {
namespace {

// Another operator or a number that is one off, or a term too few. A larger array changes nothing.
bool is_a_likely_slip(const fix::Candidate& candidate) {
  static const std::map<std::string_view, int> highest_costs{
      {"operator", 12}, {"library-name", 12}, {"number", 10}, {"drop-operand", 20}};
  const auto highest = highest_costs.find(candidate.rule);
  return highest != highest_costs.end() && candidate.cost <= highest->second &&
         candidate.edits.size() == 1;
}

search::WrongSolution mutant_with(const Source& reference, const fix::Change& change, int line) {
  Source mutant = reference;
  mutant.text = fix::edited(reference.text, change);
  mutant.options.is_puzzles = true;
  const std::string name =
      fmt::format("{}:{} changed to `{:.100}`", reference.path.filename().string(), line,
                  trimmed(line_of(mutant, line)));
  return {.mistake = {name},
          .open =
              [mutant](const search::Puzzle& puzzle, const ProgramOptions& options) {
                return open_file(mutant, options, task_of(puzzle));
              },
          .is_mutant = true};
}

}  // namespace

std::vector<search::WrongSolution> mutants_of(Source reference, int count, std::uint64_t seed) {
  if (count == 0 || language_of(reference.path).variants.lexer.empty()) return {};
  reference.options.tool = tool_for(reference.path, reference.options.tool);
  const code::Outline outline(reference);
  std::vector<fix::Candidate> slips = fix::candidates_for(outline, {});
  std::erase_if(slips, std::not_fn(is_a_likely_slip));
  Random(seed).shuffle(slips);

  // Each line gets its first mutant before any gets a second.
  std::map<int, int> on_line;
  std::multimap<int, fix::Change> by_round;
  const auto line_changed_by = [&](const fix::Change& change) {
    return outline.tokens.line_at(change.front().begin);
  };
  for (const fix::Candidate& slip : slips)
    by_round.emplace(on_line[line_changed_by(slip.edits)]++, slip.edits);
  std::vector<search::WrongSolution> mutants;
  for (const auto& [round, change] : by_round) {
    if (std::ssize(mutants) == count) break;
    mutants.push_back(mutant_with(reference, change, line_changed_by(change)));
  }
  return mutants;
}

}  // namespace snakecheck
