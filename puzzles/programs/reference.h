// The right answers of a user's puzzle: those of its tests' files, and else its oracle's.
#pragma once

#include <future>
#include <map>
#include <memory>
#include <mutex>

#include "puzzles/programs/checker.h"
#include "puzzles/programs/oracle.h"
#include "search/reference.h"
#include "search/trial.h"

namespace snakecheck::programs {

class ProgramReference : public search::Reference {
 public:
  struct Parts {
    std::shared_ptr<const Oracle> oracle;  // May be null.
    std::vector<std::shared_ptr<const Oracle>> others;
    std::shared_ptr<const PuzzleChecker> checker;
    std::function<search::Legality(const search::Input&)> legality_of;
    bool are_accepted = false;  // The references are the problem's own, and should be quick enough.
    std::function<bool(const search::Input&)> may_be_loose;  // See Puzzle::may_be_loose.
    bool runs_validator_backwards = false;
  };

  explicit ProgramReference(Parts parts) : parts_(std::move(parts)) {}

  search::Answer answer(const search::Input& input) const override;
  void prepare_to_confirm() const override;
  search::Answer confirmed_answer(const search::Input& input) const override;

  // Both throw PuzzleError: if a fresh run of the oracle disputes its last answer, and if the
  // checker rejects that answer.
  void require_repeatable_answer(const search::Input& input) const;
  void require_accepted_answer(const search::Input& input) const;

 private:
  std::optional<std::string> filed_answer(const search::Input& input) const;
  void require_agreement(const search::Input& input, const os::Path& file,
                         const std::string& filed) const;
  search::Answer answer_from(const search::Input& input, Oracle::Output output) const;
  search::Answer fresh_answer(const search::Input& input) const;
  bool may_miss_an_empty_line(const search::Input& input, const std::string& answer) const;
  std::string doubt_about(const search::Input& input, const std::string& answer) const;
  std::optional<search::Objection> objection(const search::Input& input, const std::string& output,
                                             const std::string& answer) const;

  Parts parts_;
  mutable std::mutex mutex_;
  mutable std::map<std::size_t, os::Path> answer_files_;  // By the input's hash.
  mutable std::map<std::size_t, std::string>
      doubts_;  // Of the answers that have been confirmed, likewise.
  mutable std::once_flag prepared_;
  mutable std::future<void> preparing_;
};

}  // namespace snakecheck::programs
