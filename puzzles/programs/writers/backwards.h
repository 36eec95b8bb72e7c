// A testlib validator as a writer.
#pragma once

#include <future>

#include "puzzles/programs/definition.h"
#include "puzzles/programs/writers/habit_search.h"
#include "puzzles/programs/writers/variations.h"

namespace snakecheck::programs {

class BackwardsValidator : public ScaledWriter {
 public:
  BackwardsValidator(const Source& validator, const Definition& definition);

  std::string name() const override { return name_; }
  std::string kind() const override { return "validator"; }
  search::Legality legality() const override { return search::Legality::validated; }
  std::vector<search::Reach> reach_in(const std::string& text) const override;
  bool is_usable() const override { return lessons_.get() && ScaledWriter::is_usable(); }

 private:
  // What has been learnt by running it. The variations refer to the rest.
  struct Lessons {
    Clues clues;
    Habits habits{};
    std::shared_future<LargeHabits> large_habits{};  // Found when first needed.
    std::optional<Variations> variations{};
  };

  Attempt attempt(const Outline& outline, const Steering& steering) const override;
  bool can_vary() const override { return lessons_.get()->variations->has_any(); }
  std::unique_ptr<Lessons> learn(const std::string& source,
                                 const std::vector<search::TestFile>& tests);
  Habits habits_for(const Outline& outline) const;

  std::string name_;
  BackwardsProgram program_;
  std::shared_future<std::unique_ptr<Lessons>>
      lessons_;  // Null if it does not build with our stand-in.
};

}  // namespace snakecheck::programs
