#include "fuzz/audit.h"

#include <fmt/format.h>

#include "fuzz/solution.h"
#include "search/check.h"

namespace snakecheck::fuzz {

std::vector<std::string> audit_solution(const CampaignOptions& options, const Folder& folder,
                                        const std::function<void()>& heed) {
  const Target target = options.programs.target_for("");
  search::SystemUnderTest& subject = *options.programs.solution->subject();
  const search::Puzzle& puzzle = subject.puzzle();
  const std::vector<std::string> corpus = folder.read_corpus(target);
  // Each is made when it is wanted, since a short recipe may stand for megabytes.
  const search::CaseSource cases = search::indexed(std::ssize(corpus), [&](std::int64_t i) {
    try {
      return puzzle.cases->restore(corpus[i]);
    } catch (const search::UnreadableInput&) {
      return puzzle.cases->ordinary_cases().front();
    }
  });
  search::SearchEnd seen =
      search::look_for_failure(subject, {cases, cases},
                               {.workers = {options.jobs, [&](auto...) { heed(); }},
                                .seconds = std::min(options.seconds, 30.0),
                                .remembered = options.remembered,
                                .tests = options.tests});
  if (seen.found.failure)
    folder.add_to_inbox(target, puzzle.cases->recipe_with_text(*seen.found.failure));
  for (const std::string& note : subject.notes()) seen.notes.push_back(note);
  if (!seen.found.failure && seen.evidence.sanitized_runs > 0) {
    seen.notes.push_back(fmt::format("{} cases of the corpus also ran clean under ASan and UBSan.",
                                     seen.evidence.sanitized_runs));
  }
  return seen.notes;
}

}  // namespace snakecheck::fuzz
