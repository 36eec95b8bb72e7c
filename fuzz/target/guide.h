// Learns from a solution's traces where its rare code is, and makes cases that go there.
//
// A rare branch mostly spoils the state and not the answer, so reaching it is half of the work. The
// guide remembers the cases and moments in which each site came nearest. The puzzle then steers a
// comparison nearer still, or goes on from that moment in one way after another.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "runner/trace.h"
#include "search/cases.h"

namespace snakecheck::fuzz {

class Guide {
 public:
  explicit Guide(const search::Cases& inputs) : inputs_(inputs) {}

  void learn(const search::Input& input, const Trace& trace);

  // A case that may bring two operands together, which only a trace can show.
  std::optional<search::Input> approach(Random& random) { return follow(false, random); }

  // A case that may show what a rare site has done, for which the answer is enough.
  std::optional<search::Input> exploit(Random& random) { return follow(true, random); }

 private:
  struct Moment {
    search::Input input;
    Probe probe;
  };

  struct Site {
    std::int64_t nearest = INT64_MAX;
    std::int64_t cases = 0;  // That came as near.
    std::int64_t tries = 0;  // Since it last came nearer.
    std::vector<Moment> moments;
  };

  std::optional<search::Input> follow(bool met, Random& random);

  const search::Cases& inputs_;
  std::map<std::uint32_t, Site> sites_;
  std::int64_t cases_ = 0;
};

}  // namespace snakecheck::fuzz
