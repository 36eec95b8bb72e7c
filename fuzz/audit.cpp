#include "fuzz/audit.h"

#include <fmt/format.h>

#include "core/text.h"
#include "fuzz/solution.h"
#include "search/check.h"

namespace snakecheck::fuzz {

std::vector<std::string> audit_solution(const CampaignOptions& options, const Folder& folder,
                                        const std::function<void()>& heed) {
  const Target target = options.programs.target_for("");
  std::vector<Case> corpus;
  for (const std::string& bytes : folder.read_corpus(target)) {
    if (std::optional<Case> game = try_read_case(bytes)) corpus.push_back(std::move(*game));
  }
  const CaseSource cases = listed(std::move(corpus));
  Runner& runner = *options.programs.solution->runner();
  Suspicion seen = look_for_failure(runner, cases, cases,
                                    {.workers = {options.jobs, [&](auto...) { heed(); }},
                                     .seconds = std::min(options.seconds, 30.0),
                                     .remembered = options.remembered,
                                     .tests = options.tests});
  if (seen.found.failure) folder.add_to_inbox(target, write_case(*seen.found.failure));
  for (const std::string& note : runner.notes()) seen.notes.push_back(note);
  if (!seen.found.failure && seen.evidence.sanitized_runs > 0) {
    seen.notes.push_back(fmt::format("{} cases of the corpus also ran clean under ASan and UBSan.",
                                     seen.evidence.sanitized_runs));
  }
  return seen.notes;
}

}  // namespace snakecheck::fuzz
