// A puzzle that a user's programs judge. Its cases are its own, or those of another puzzle.
#pragma once

#include <memory>

#include "problem/definition.h"
#include "problem/generated_inputs.h"
#include "problem/judge.h"
#include "search/puzzle.h"

namespace snakecheck::problem {

class Puzzle : public search::Puzzle {
 public:
  using Input = search::Input;

  // Starts to build the programs. `borrowed` has the cases, if the definition has none.
  Puzzle(Definition definition, std::shared_ptr<const search::InputSpace> borrowed);

  const Definition& definition() const { return definition_; }
  const Judge& judge() const { return judge_; }
  const Validators& validators() const { return validators_; }

  // Null if its cases are borrowed.
  const GeneratedInputs* own_inputs() const { return own_.get(); }

  // Throws PuzzleError if a program that every search needs does not build.
  void await_builds() const;

  // Whether a validator rejects a case that comes of draws that we chose. Throws PuzzleError if it
  // rejects any other.
  bool is_invalid_by_our_doing(const Input& input) const;

  std::string name() const override { return definition_.name; }
  std::string answer(const Input& input) const override;
  search::Trial compare(const Input& input, const RunResult& run) const override;
  search::Trial judge(Runner& runner, const Input& input, Mode mode) const override;
  Task task() const override;
  Extent default_extent(const Runner& runner) const override;
  Identity identity() const override { return identity_; }
  bool admits(const Input& input) const override;
  bool counts_distinct_cases() const override { return true; }
  std::vector<std::string> notes() const override;
  search::Illustration illustrate(const search::Trial& failure) const override;
  search::Constants constants() const override;

  Input draw(std::uint64_t seed, std::int64_t index) const override;
  std::int64_t size_of(const Input& input) const override { return token_count(input.text()); }

  // The rest is the cases' own affair.
  Input read(std::string_view text) const override { return inputs_->read(text); }
  std::unique_ptr<search::Reducer> shrinker(const Input& failing, search::Reducer::Predicate fails,
                                            search::Reducer::Preview preview) const override;
  std::int64_t case_count() const override { return inputs_->case_count(); }
  bool improves_on(const Input& candidate, const Input& best) const override {
    return inputs_->improves_on(candidate, best);
  }
  std::optional<search::UnreadableInput> format_error(std::string_view text) const override {
    return inputs_->format_error(text);
  }
  std::vector<Input> suite() const override;
  std::vector<Input> ordinary_cases() const override { return inputs_->ordinary_cases(); }
  std::vector<Input> quick_cases() const override { return inputs_->quick_cases(); }
  Input invent(Random& random) const override { return inputs_->invent(random); }
  Input mutate(const Input& parent, Random& random) const override {
    return inputs_->mutate(parent, random);
  }
  Input cross_over(const Input& first, const Input& second, Random& random) const override {
    return inputs_->cross_over(first, second, random);
  }
  Input steer(const Input& parent, const Probe& operands, Random& random) const override {
    return inputs_->steer(parent, operands, random);
  }
  std::string recipe_of(const Input& input) const override { return inputs_->recipe_of(input); }
  std::string recipe_with_text(const Input& input) const override {
    return inputs_->recipe_with_text(input);
  }
  Input restore(std::string_view stored) const override { return inputs_->restore(stored); }

 private:
  std::optional<search::Trial> without_answer(const Input& input, const Answer& answer) const;
  search::Trial failure_of(const Input& input, const RunResult& run, const Answer& answer) const;

  Definition definition_;
  Identity identity_;
  Validators validators_;
  std::shared_ptr<const GeneratedInputs> own_;
  std::shared_ptr<const search::InputSpace> inputs_;
  Judge judge_;
};

// The two answers, with their first difference marked.
void mark_difference(const search::Trial& failure, const Leniency& leniency,
                     search::Illustration& illustration);

}  // namespace snakecheck::problem
