// A solution file or a command as the subject of a campaign.
#pragma once

#include <memory>
#include <string>

#include "fuzz/records.h"
#include "search/subject.h"
#include "subjects/solution.h"

namespace snakecheck::fuzz {

class Solution {
 public:
  // One of the two is empty. Builds it, and throws InputError if that fails.
  Solution(std::shared_ptr<const search::Puzzle> puzzle, Source source, std::string command,
           ProgramOptions options);

  // The same in a worker, with the text that the campaign began with.
  static Solution handed_over(const os::Path& file);
  os::Path handover_file() const { return scratch_->path() / "solution.cbor"; }

  // For the workers' own temporary files, which a killed worker cannot remove.
  const os::Path& scratch() const { return scratch_->path(); }

  const std::shared_ptr<search::Subject>& subject() const { return subject_; }
  Runner& runner() const { return subject_->runner(); }

  // Witnesses are the few cases that between them reach every site that the workers have reached.
  void add_witness(const search::Input& input) const;
  std::vector<search::Input> witnesses() const;

  // A wrong one that is run in the same way.
  Solution canary() const;

  // Who it is, to a campaign in `folder`.
  SubjectRecord record(const os::Path& folder) const;

 private:
  Source source_;
  std::string command_;
  ProgramOptions options_;
  std::shared_ptr<search::Subject> subject_;
  std::shared_ptr<os::ScratchFolder> scratch_ = std::make_shared<os::ScratchFolder>();
  os::Path witnesses_ = scratch_->path() / "witnesses";
};

}  // namespace snakecheck::fuzz
