#include "fuzz/audit.h"

#include <fmt/format.h>

#include "core/text.h"
#include "fuzz/solution.h"
#include "search/check.h"
#include "snake/input.h"

namespace snakecheck::fuzz {

std::vector<std::string> audit_solution(const CampaignOptions& options, const Folder& folder,
                                        const std::function<void()>& heed) {
  const Target target = options.programs.target_for("");
  search::Subject& subject = *options.programs.solution->subject();
  std::vector<search::Input> corpus;
  for (const std::string& bytes : folder.read_corpus(target)) {
    if (std::optional<Case> game = try_read_case(bytes)) corpus.push_back(snake::input_of(*game));
  }
  const search::CaseSource cases = search::listed(std::move(corpus));
  search::Suspicion seen =
      search::look_for_failure(subject, {cases, cases},
                               {.workers = {options.jobs, [&](auto...) { heed(); }},
                                .seconds = std::min(options.seconds, 30.0),
                                .remembered = snake::inputs_of(options.remembered),
                                .tests = snake::inputs_of(options.tests)});
  if (seen.found.failure) folder.add_to_inbox(target, seen.found.failure->text());
  for (const std::string& note : subject.notes()) seen.notes.push_back(note);
  if (!seen.found.failure && seen.evidence.sanitized_runs > 0) {
    seen.notes.push_back(fmt::format("{} cases of the corpus also ran clean under ASan and UBSan.",
                                     seen.evidence.sanitized_runs));
  }
  return seen.notes;
}

}  // namespace snakecheck::fuzz
