// A solution file or a command as the subject of a campaign.
#pragma once

#include <memory>
#include <string>

#include "fuzz/records.h"
#include "runner/solution.h"
#include "search/system_under_test.h"

namespace snakecheck::fuzz {

class Solution {
 public:
  // One of the two is empty. Builds it, and throws InputError if that fails.
  Solution(std::shared_ptr<const search::Puzzle> puzzle, Source source, std::string command,
           ProgramOptions options, bool is_spoiled = false);

  // The same in a worker, with the texts that the campaign began with. `reopen` makes the puzzle
  // from its Fuzzing::description.
  static Solution handed_over(const os::Path& file,
                              search::SharedPuzzle (*reopen)(const std::string&));
  os::Path handover_file() const { return scratch_->path() / "handover"; }

  // For the workers' own temporary files, which a killed worker cannot remove.
  const os::Path& scratch() const { return scratch_->path(); }

  const std::shared_ptr<search::SystemUnderTest>& subject() const { return subject_; }
  Runner& runner() const { return subject_->runner(); }

  // Witnesses are the few cases that between them reach every site that the workers have reached.
  void add_witness(const search::Input& input) const;
  std::vector<search::Input> witnesses() const;

  // A worker's notes on how far it has trusted its servers, and those of all workers.
  void share_notes() const;
  std::vector<std::string> shared_notes() const;

  // The puzzle's trouble in a worker ends the campaign: the second throws it as a PuzzleError.
  void share_trouble(const std::string& message) const;
  void throw_shared_trouble() const;

  // The SHA-1 of the text that runs. For a command, of the files that it names.
  const std::string& text() const { return text_; }
  bool has_been_edited() const;

  // A wrong one that is run in the same way. If the puzzle has none, this one with its output
  // spoiled.
  Solution canary() const;

  // Who it is, to a campaign in `folder`.
  SubjectRecord record(const os::Path& folder) const;

 private:
  Source source_;
  std::string command_;
  ProgramOptions options_;
  std::shared_ptr<search::SystemUnderTest> subject_;
  std::shared_ptr<os::ScratchFolder> scratch_ = std::make_shared<os::ScratchFolder>();
  os::Path shared_ = scratch_->path();  // In a worker, that of the campaign.
  std::string text_;
};

}  // namespace snakecheck::fuzz
