// The cases that candidates are tried on, in the order that refutes them soonest.
#pragma once

#include <list>
#include <mutex>
#include <vector>

#include "explain/fix/stage.h"

namespace snakecheck::fix {

// Any thread may call it.
class Panel {
 public:
  // Sorts short games by whether the original text passes them. It fails `failing`.
  Panel(const Case& failing, const Player& original);

  // The share of the failing games that a candidate mends: 0 if it breaks a passing one, or does
  // not mend the first. It is 1 only if it has passed some hundreds of cases of every kind too.
  double score(const Player& player);

  // Makes a case the first of those.
  void add_refutation(const Case& game);

  // The shortest first.
  std::vector<Case> failing() const;
  std::vector<Case> passing() const;

  // A case that the candidate fails.
  std::optional<Case> refute(const Player& player);

 private:
  struct Test {
    Case game;
    int answer;

    bool is_passed_by(const Player& player) const { return is_right(player(game, answer), answer); }
  };
  using Tests = std::vector<const Test*>;

  Tests copy_of(const Tests& tests) const;

  // The first that fails, which then moves to the front.
  const Test* first_failing(Tests& tests, const Player& player);

  mutable std::mutex mutex_;
  std::list<Test> all_;
  Tests failing_;
  Tests passing_;
  Tests exam_;
};

}  // namespace snakecheck::fix
