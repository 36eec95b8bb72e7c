// The cases of a puzzle that has writers: its fixed tests, and then what those write.
#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "search/cases.h"
#include "search/choices/likelihood.h"
#include "search/choices/validator.h"
#include "search/choices/writer.h"
#include "search/trial.h"

namespace snakecheck::search {

// The longest input or answer.
inline constexpr std::int64_t kMostBytes = std::int64_t{80} << 20;

class GeneratedCases : public Cases {
 public:
  // It writes one input. The test is its source, with any answer file.
  struct FixedGenerator {
    std::function<std::string()> write;
    TestFile test;
  };

  struct Sources {
    Writers writers{};
    std::vector<TestFile> tests{};
    std::vector<FixedGenerator> fixed_generators{};
    std::shared_ptr<const Validator> validator{};
    // Every drawn case must then be valid. Otherwise only one that a verdict rests on is validated.
    bool validates_every_case = false;
  };

  explicit GeneratedCases(Sources sources) : sources_(std::move(sources)) {}

  Input draw(std::uint64_t seed, std::int64_t index) const override;
  Input read(std::string_view text) const override;
  std::int64_t size_of(const Input& input) const override;
  std::unique_ptr<Reducer> reducer(const Input& failing, Reducer::Predicate fails,
                                   Reducer::Preview preview) const override;
  std::int64_t count() const override;
  std::int64_t fixed_count() const override;
  Input recall(std::string_view text, bool by_present_programs) const override;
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

  std::vector<Input> suite() const override;
  ShrinkingMethod shrinking_of(const Input& smallest) const override;

  std::int64_t large_count() const override;
  Input draw_large(std::uint64_t seed, std::int64_t index, int scale) const override;
  int scale_of(const Input& input) const override { return generated(input).scale(); }
  Input at_scale(const Input& input, int scale) const override;
  Input reshaped(const Input& parent, Random& random) const override;
  std::vector<std::string> sources() const override;
  std::vector<Reach> reach_of(const Input& input) const override { return generated(input).reach; }

  std::vector<Reach> measured_reach_of(const Input& input) const override;

  // Those that are usable, which it may have to wait for.
  const Writers& writers() const;
  const Writers& all_writers() const { return sources_.writers; }

  // See Puzzle::legality_of.
  Legality legality_of(const Input& input) const;

  // What writer number `number` writes, counting round. If it fails on those draws, others are
  // taken, and at last plain ones.
  Input write(std::size_t number, Steering steering) const;

 private:
  void require_valid_plain_cases() const;
  Writers scaling_writers() const;
  Input fixed_case(std::int64_t index) const;
  // False if every case must be valid, and this one is not, because of draws that we chose.
  bool may_be_drawn(const Input& input) const;
  std::vector<Input> plain_cases() const;
  std::optional<Input> test_with(const std::string& text) const;
  Input with_values(const Input& parent, std::vector<std::int64_t> values, Random& random) const;

  Sources sources_;
  Likelihood likelihood_{[this] { return plain_cases(); }};
  mutable std::once_flag plain_cases_validated_;
  mutable std::once_flag writers_tried_;
  mutable Writers usable_writers_;
};

}  // namespace snakecheck::search
