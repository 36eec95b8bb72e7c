// Snake's right answers, and how an output is held against them.
#pragma once

#include <memory>

#include "core/case.h"
#include "core/outcome.h"
#include "search/checker.h"
#include "search/reference.h"

namespace snakecheck::snake {

// A quick stand-in for the oracle. The oracle confirms each disagreement with it and audits a share
// of the agreements, and if the two ever differ, that throws EnginesDiffer.
using Screen = Outcome (*)(const Case&);

class Reference : public search::Reference {
 public:
  // With no screen, only the oracle is asked.
  explicit Reference(Screen screen) : screen_(screen) {}

  search::Answer answer(const search::Input& input) const override;
  search::Answer confirmed_answer(const search::Input& input) const override;

  // By the screen, if there is one.
  Outcome likely_outcome(const search::Input& input) const;
  // The same, but now and then confirmed.
  Outcome audited_outcome(const search::Input& input) const;
  Outcome confirmed_outcome(const search::Input& input) const;

 private:
  Screen screen_;
};

// An output must be one whole number.
class Checker : public search::Checker {
 public:
  explicit Checker(std::shared_ptr<const Reference> reference) : reference_(std::move(reference)) {}

  std::optional<search::Objection> objection(const search::Input& input, const RunResult& run,
                                             const std::string& answer) const override;
  std::optional<RunResult> without_prints(const RunResult& run) const override;

 private:
  std::shared_ptr<const Reference> reference_;
};

}  // namespace snakecheck::snake
