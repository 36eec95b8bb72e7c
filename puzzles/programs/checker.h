// How the outputs of a user's puzzle are judged: by its checker programs, or else token by token.
#pragma once

#include <list>
#include <map>
#include <memory>
#include <mutex>

#include "puzzles/programs/checker_program.h"
#include "search/token_checker.h"

namespace snakecheck::programs {

class PuzzleChecker : public search::Checker {
 public:
  // It starts to build the programs.
  explicit PuzzleChecker(const Definition& definition);

  std::optional<search::Objection> objection(const search::Input& input, const RunResult& run,
                                             const std::string& answer) const override;
  std::optional<search::Difference> difference(const search::Input& input,
                                               const std::string& answer,
                                               const std::string& output) const override;
  bool compares_tokens() const override { return programs_.empty(); }

  void await_builds() const;

  // Such as "the checker c.py".
  std::string title() const;

 private:
  const os::Arguments& flags_for(const search::Input& input) const;
  search::TokenChecker tokens_for(const search::Input& input) const;
  const std::list<RunningChecker>& running_with(const os::Arguments& flags) const;

  std::vector<CheckerProgram> programs_;
  search::Leniency leniency_;
  bool has_flags_;
  os::Arguments flags_;
  Objective objective_;
  bool has_reference_;
  mutable std::mutex mutex_;
  mutable std::map<os::Arguments, std::list<RunningChecker>> running_;  // By their flags.
};

}  // namespace snakecheck::programs
