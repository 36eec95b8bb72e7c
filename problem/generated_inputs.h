// The cases of a user's puzzle: its fixed tests, and then what its generators write.
#pragma once

#include <functional>
#include <list>
#include <mutex>

#include "problem/definition.h"
#include "problem/generator.h"
#include "problem/judge.h"
#include "search/input_space.h"

namespace snakecheck::problem {

class GeneratedInputs : public search::InputSpace {
 public:
  using Input = search::Input;

  // Both must outlive it.
  GeneratedInputs(const Definition& definition, const Validators& validators);

  Input draw(std::uint64_t seed, std::int64_t index) const override;
  Input read(std::string_view text) const override;
  std::int64_t size_of(const Input& input) const override;
  std::unique_ptr<search::Reducer> shrinker(const Input& failing, search::Reducer::Predicate fails,
                                            search::Reducer::Preview preview) const override;
  std::int64_t case_count() const override;
  bool improves_on(const Input& candidate, const Input& best) const override;
  std::vector<Input> ordinary_cases() const override;
  std::vector<Input> quick_cases() const override;
  Input invent(Random& random) const override;
  Input mutate(const Input& parent, Random& random) const override;
  Input cross_over(const Input& first, const Input& second, Random& random) const override;
  Input steer(const Input& parent, const Probe& operands, Random& random) const override;
  std::string recipe_of(const Input& input) const override;
  std::string recipe_with_text(const Input& input) const override;
  Input restore(std::string_view stored) const override;

  // The tests and the fixed generators.
  std::int64_t fixed_count() const;

  const std::list<Generator>& generators() const { return generators_; }

  // What generator number `number` writes, counting round. If it fails on those draws, others are
  // taken, and at last plain ones.
  Input write(std::size_t number, Steering steering) const;

  // Throws PuzzleError if a validator rejects a case that the generators write by themselves.
  void require_valid_plain_cases() const;

 private:
  Input fixed_case(std::int64_t index) const;
  Input validated(const Input& input) const;
  Input with_values(const Input& parent, std::vector<std::int64_t> values, Random& random) const;

  const Definition& definition_;
  const Validators& validators_;
  std::list<Generator> generators_;
  std::list<Tool> fixed_generators_;
  mutable std::once_flag plain_cases_validated_;
};

// "a case of gen.py", for a message.
std::string origin_of(const GeneratedCase& input);

}  // namespace snakecheck::problem
