// Snake (Baekjoon 3190), as a puzzle for the searches.
#pragma once

#include <memory>

#include "core/case.h"
#include "core/outcome.h"
#include "search/puzzle.h"

namespace snakecheck::snake {

inline constexpr const char* kName = "snake";

// A quick stand-in for the oracle. The oracle confirms each disagreement with it and audits a share
// of the agreements, and if the two ever differ, that throws EnginesDiffer.
using Screen = Outcome (*)(const Case&);

class Puzzle : public search::Puzzle {
 public:
  using Input = search::Input;

  // With no screen, only the oracle is asked.
  explicit Puzzle(Screen screen = nullptr) : screen_(screen) {}

  std::string name() const override { return kName; }
  Input draw(std::uint64_t seed, std::int64_t index) const override;
  Input read(std::string_view text) const override;
  std::int64_t size_of(const Input& input) const override;
  std::unique_ptr<search::Reducer> shrinker(const Input& failing, search::Reducer::Predicate fails,
                                            search::Reducer::Preview preview) const override;
  std::string answer(const Input& input) const override;
  search::Trial compare(const Input& input, const RunResult& run) const override;

  search::Trial judge(Runner& runner, const Input& input, Mode mode) const override;
  std::optional<search::UnreadableInput> format_error(std::string_view text) const override;
  std::vector<Input> suite() const override;
  std::uint64_t kinds_of(const Input& input) const override;
  std::optional<RunResult> without_prints(const RunResult& run) const override;
  std::vector<Input> ordinary_cases() const override;
  std::vector<search::KnownMistake> known_mistakes() const override;
  search::Illustration illustrate(const search::Trial& failure) const override;
  search::Inspection inspect(Runner& runner, const Input& input, const search::Trial& trial,
                             int jobs) const override;
  search::Inspection inspect(std::string_view mistake, const Input& input) const override;
  std::vector<Input> quick_cases() const override;
  int loop_budget(const Input& input) const override;
  search::Constants constants() const override;
  Input invent(Random& random) const override;
  Input mutate(const Input& parent, Random& random) const override;
  Input cross_over(const Input& first, const Input& second, Random& random) const override;
  Input steer(const Input& parent, const Probe& operands, Random& random) const override;

  // By the screen, if there is one.
  Outcome likely_outcome(const Input& input) const;

 private:
  bool passes_screen(const Input& input, int answer) const;

  Screen screen_;
};

// The one for testing the bitset simulator: it never calls that.
std::shared_ptr<const Puzzle> puzzle_by_oracle();

// The one for any other subject: the simulator, a hundred times as fast, is its screen.
std::shared_ptr<const Puzzle> screened_puzzle();

}  // namespace snakecheck::snake
