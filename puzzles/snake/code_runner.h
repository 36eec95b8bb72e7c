// Runs Snake code that is compiled in: a simulator or a planted fault.
#pragma once

#include "oracle/subject.h"
#include "puzzles/snake/faults/faults.h"
#include "puzzles/snake/reference.h"
#include "runner/runner.h"
#include "search/system_under_test.h"

namespace snakecheck::snake {

class CodeRunner : public Runner {
 public:
  CodeRunner(Subject subject, Kind kind);

  // By way of text. A trial and the laws do without that, which is quicker.
  RunResult run(const Request& request, Mode mode) override;

  // An engine's states are compared too.
  search::Trial run_trial(const Reference& reference, const search::Input& input, Mode mode) const;

  const Subject& subject() const { return subject_; }

 private:
  Subject subject_;
};

// A simulator. Unless it is ours, ours screens its answers.
search::SystemUnderTest subject_of(const Subject& simulator,
                                   Runner::Kind kind = Runner::Kind::compiled_in);

// A planted fault, judged by the oracle alone, so that it proves something of a broken build too.
search::SystemUnderTest subject_of(const Fault& fault);

}  // namespace snakecheck::snake
