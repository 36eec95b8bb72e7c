// Tries a worker's failing input again, outside libFuzzer, with the runner that suits its target.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "fuzz/records.h"
#include "fuzz/target_runner.h"
#include "search/options.h"

namespace snakecheck::fuzz {

class Retrial {
 public:
  Retrial(const Programs& programs, const Target& target, bool finds_leaks);

  // How the input fails, if it does: a finding with no id yet.
  std::optional<Finding> hurried(const std::string& bytes) {
    return seen_on(bytes, {.hurried = true});
  }
  std::optional<Finding> fresh(const std::string& bytes);

  // Whether the build that shows such a finding is at hand.
  bool can_show(const Finding& finding) { return runner_->offers(build_for(finding)); }

  // Shrinks its input and names its mistake, as for any other counterexample.
  void minimize(Finding& finding, SearchOptions options);

 private:
  Build build_for(const Finding& finding) const;
  std::optional<Finding> seen_on(const std::string& bytes, Mode mode);
  Finding finding_of(const Case& game, const Judgement& judgement) const;
  void minimize_bytes(Finding& finding, const SearchOptions& options);

  Target target_;
  std::shared_ptr<TargetRunner> target_runner_;  // Null where a runner of `check` will do.
  std::shared_ptr<Runner> runner_;
};

}  // namespace snakecheck::fuzz
