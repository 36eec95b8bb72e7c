// A solution file or a command as the subject of a campaign.
#pragma once

#include <memory>
#include <string>

#include "fuzz/records.h"
#include "subjects/runner.h"
#include "subjects/solution.h"

namespace snakecheck::fuzz {

class Solution {
 public:
  // One of the two is empty. Builds it, and throws InputError if that fails.
  Solution(Source source, std::string command, ProgramOptions options);

  // The same in a worker, with the text that the campaign began with.
  static Solution handed_over(const os::Path& file);
  os::Path handover_file() const { return scratch_->path() / "solution.cbor"; }

  // For the workers' own temporary files, which a killed worker cannot remove.
  const os::Path& scratch() const { return scratch_->path(); }

  const std::shared_ptr<Runner>& runner() const { return runner_; }

  // Witnesses are the few games that between them reach every site that the workers have reached.
  void add_witness(const Case& game) const;
  std::vector<Case> witnesses() const;

  // A wrong one that is run in the same way.
  Solution canary() const;

  // Who it is, to a campaign in `folder`.
  SubjectRecord record(const os::Path& folder) const;

 private:
  Source source_;
  std::string command_;
  ProgramOptions options_;
  std::shared_ptr<Runner> runner_;
  std::shared_ptr<os::ScratchFolder> scratch_ = std::make_shared<os::ScratchFolder>();
  os::Path witnesses_ = scratch_->path() / "witnesses";
};

}  // namespace snakecheck::fuzz
