// Makes candidates runnable in the cheapest way that their language allows, in the solution's own
// surroundings and within its limits.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "explain/fix/edit.h"
#include "subjects/languages.h"
#include "subjects/runner.h"

namespace snakecheck::fix {

// Runs one candidate on a case, given the right answer, by which its loops get their fuel.
using Player = std::function<RunResult(const Case& game, int answer)>;

inline bool is_right(const RunResult& result, int answer) {
  return result.trouble == Verdict::pass && result.answer == answer;
}

class Stage {
 public:
  // `failing` is a case that the outline's text fails, with that answer. If a quick build does not
  // show the failure, every candidate gets a real one, and runs under sanitizers too.
  Stage(Runner& solution, const code::Outline& outline, const Case& failing, int answer);

  // The candidates in groups that share a build, as places in the list, roughly in its order.
  std::vector<std::vector<int>> batches(const std::vector<Candidate>& candidates) const;

  // Calls `judge` with each candidate of a batch that builds, until it returns false.
  void play(const std::vector<Candidate>& candidates, std::span<const int> batch,
            const std::function<bool(int, const Player&)>& judge) const;

  // The text as it is.
  const Player& original() const { return original_; }

 private:
  // Candidates run as texts that a driver interprets, as variants behind the switches of one build,
  // or each alone in a build of its own.
  enum class Way : std::uint8_t { interpreted, switched, alone };

  Way way() const;
  Player interpreted(const Candidate& candidate) const;
  std::optional<Player> alone(const Candidate& candidate) const;
  void play_switched(const std::vector<Candidate>& candidates, std::span<const int> batch,
                     const std::function<bool(int, const Player&)>& judge, int halvings) const;

  Runner& solution_;
  const code::Outline& outline_;
  const Variants& language_;
  std::shared_ptr<Runner> driver_;
  bool is_strict_ = false;
  Player original_;
};

// The line of the loop in which a run has used up its fuel.
std::optional<int> spinning_line(const RunResult& result);

}  // namespace snakecheck::fix
