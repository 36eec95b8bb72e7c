// Tries a worker's failing input again, outside libFuzzer, with the runner that suits its target.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "fuzz/records.h"
#include "search/search_options.h"
#include "search/system_under_test.h"

namespace snakecheck::fuzz {

class Retrial {
 public:
  Retrial(const Programs& programs, const Target& target, bool finds_leaks);

  // How the input fails, if it does: a finding with no id yet. The first is only a hint of which
  // finding it belongs to. The second can be believed. An input of a `stored` finding counts only
  // while the puzzle's programs vouch for it.
  std::optional<Finding> quick(const std::string& bytes);
  std::optional<Finding> confirmed(const std::string& bytes, const Finding* stored = nullptr);

  // The finding for an input that a worker has seen fail, and that passes here.
  Finding unrepeated(const std::string& bytes) const;

  // Whether the build that shows such a finding is at hand.
  bool can_show(const Finding& finding) { return subject_->runner().offers(build_for(finding)); }

  // Shrinks its input and names its mistake, as for any other counterexample.
  void minimize(Finding& finding, search::Options options);

 private:
  bool is_own_target() const { return !target_.is_solution() && target_.fault.empty(); }
  std::optional<search::Input> input_in(const std::string& bytes,
                                        const Finding* stored = nullptr) const;
  Build build_for(const Finding& finding) const;
  Finding finding_of(const search::Trial& trial) const;
  Finding logged_finding_of(const search::Trial& trial) const;

  Target target_;
  std::shared_ptr<search::SystemUnderTest> subject_;
};

}  // namespace snakecheck::fuzz
