// Learns from a solution's traces where its rare code is, and makes games that go there.
//
// A rare branch mostly spoils the state and not the answer, so reaching it is half of the work. The
// guide remembers the games and seconds in which each site came nearest, to steer a comparison
// nearer still, or to end the game in one way after another just then.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "generators/hints.h"
#include "subjects/trace.h"

namespace snakecheck::fuzz {

class Guide {
 public:
  // Returns whether the game is the first to reach some site.
  bool learn(const Case& game, const Trace& trace);

  // A game that may bring two operands together, which only a trace can show.
  std::optional<Case> approach(Random& random) { return follow(false, random); }

  // A game that may show what a rare site has done, for which the answer is enough.
  std::optional<Case> exploit(Random& random) { return follow(true, random); }

 private:
  struct Moment {
    std::shared_ptr<const Case> game;
    Hint hint;
  };

  struct Site {
    std::int64_t nearest = INT64_MAX;
    std::int64_t games = 0;  // That came as near.
    std::int64_t tries = 0;  // Since it last came nearer.
    std::vector<Moment> moments;
  };

  std::optional<Case> follow(bool met, Random& random);

  std::map<std::uint32_t, Site> sites_;
  std::int64_t games_ = 0;
};

}  // namespace snakecheck::fuzz
