// A testlib validator as a writer.
#pragma once

#include <future>

#include "puzzles/programs/definition.h"
#include "puzzles/programs/writers/backwards_run.h"

namespace snakecheck::programs {

class BackwardsValidator : public ScaledWriter {
 public:
  BackwardsValidator(const Source& validator, const Definition& definition);

  std::string name() const override { return name_; }
  std::string kind() const override { return "validator"; }
  search::Legality legality() const override { return search::Legality::validated; }
  bool is_usable() const override { return habits_.get() && ScaledWriter::is_usable(); }

 private:
  Attempt attempt(const Outline& outline, const Steering& steering) const override;
  std::optional<Habits> learn(const std::vector<search::TestFile>& tests);

  std::string name_;
  BackwardsProgram program_;
  std::shared_future<std::optional<Habits>>
      habits_;  // Nothing if it does not build with our stand-in.
};

}  // namespace snakecheck::programs
