// The usual checker: an output must have the answer's tokens.
#pragma once

#include "search/checker.h"
#include "search/tokens.h"

namespace snakecheck::search {

class TokenChecker : public Checker {
 public:
  explicit TokenChecker(Leniency leniency = {}) : leniency_(leniency) {}

  std::optional<Objection> objection(const Input& input, const RunResult& run,
                                     const std::string& answer) const override;
  std::optional<Difference> difference(const Input& input, const std::string& answer,
                                       const std::string& output) const override;

 private:
  Leniency leniency_;
};

}  // namespace snakecheck::search
