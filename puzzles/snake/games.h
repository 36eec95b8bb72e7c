// The cases of Snake.
#pragma once

#include <memory>

#include "puzzles/snake/reference.h"
#include "search/cases.h"

namespace snakecheck::snake {

class Games : public search::Cases {
 public:
  using Input = search::Input;

  // The reference tells how a game ends, which is one of its kinds.
  explicit Games(std::shared_ptr<const Reference> reference) : reference_(std::move(reference)) {}

  Input draw(std::uint64_t seed, std::int64_t index) const override;
  Input read(std::string_view text) const override;
  std::int64_t size_of(const Input& input) const override;
  std::unique_ptr<search::Reducer> reducer(const Input& failing, search::Reducer::Predicate fails,
                                           search::Reducer::Preview preview) const override;
  std::optional<search::UnreadableInput> format_error(std::string_view text) const override;
  std::vector<Input> suite() const override;
  std::uint64_t kinds_of(const Input& input) const override;
  std::vector<Input> ordinary_cases() const override;
  std::vector<Input> quick_cases() const override;
  Input invent(Random& random) const override;
  Input mutate(const Input& parent, Random& random) const override;
  Input cross_over(const Input& first, const Input& second, Random& random) const override;
  Input steer(const Input& parent, const Probe& operands, Random& random) const override;

 private:
  std::shared_ptr<const Reference> reference_;
};

}  // namespace snakecheck::snake
