// One checker program, by the convention of its judge.
#pragma once

#include "puzzles/programs/definition.h"
#include "puzzles/programs/tool.h"
#include "search/checker.h"

namespace snakecheck::programs {

class RunningChecker {
 public:
  RunningChecker(const CheckerProgram& program, const os::Arguments& flags, Objective objective);

  // An output with a worse score than the answer's is wrong.
  std::optional<search::Objection> objection(const std::string& input, const RunResult& run,
                                             const std::string& answer) const;

  void await_build() const { tool_.runner(); }

 private:
  struct Ruling {
    bool accepts;
    std::optional<double> score{};
    std::string message{};
  };

  // Nothing if the checker itself has failed.
  std::optional<Ruling> ruling_in(const RunResult& run) const;
  Ruling ask(const std::string& input, const std::string& output, const std::string& answer,
             Start start) const;
  bool falls_short(double score, const std::string& input, const std::string& answer) const;

  CheckerProgram::Convention convention_;
  Objective objective_;
  Tool tool_;
};

}  // namespace snakecheck::programs
