// A puzzle's checker program.
#pragma once

#include "puzzles/programs/definition.h"
#include "puzzles/programs/tool.h"
#include "search/checker.h"

namespace snakecheck::programs {

class ProgramChecker : public search::Checker {
 public:
  explicit ProgramChecker(const CheckerProgram& program);

  std::optional<search::Objection> objection(const search::Input& input, const RunResult& run,
                                             const std::string& answer) const override;

  const Tool& tool() const { return tool_; }

 private:
  std::optional<search::Objection> ask(const std::string& input, const std::string& output,
                                       const std::string& answer, Start start) const;

  CheckerProgram::Convention convention_;
  Tool tool_;
};

}  // namespace snakecheck::programs
