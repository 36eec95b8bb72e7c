// Makes and records the choices of a writer that is part of this program. runner/steering.h has the
// rules, which the stand-ins in a generator's languages follow too.
#pragma once

#include <array>

#include "common/random.h"
#include "runner/steering.h"

namespace snakecheck::search {

class Chooser {
 public:
  // `steering` must outlive it.
  explicit Chooser(const Steering& steering) : steering_(steering), random_(steering.seed, 0) {}

  // A range of one value costs no choice.
  std::int64_t draw(std::int64_t least, std::int64_t most);

  bool is_spent() const { return draws_.count > steering_.most_draws; }
  Draws take_draws() { return std::move(draws_); }

 private:
  std::int64_t choose(const Draw& range);
  std::int64_t uniform(std::int64_t least, std::int64_t most);

  const Steering& steering_;
  Random random_;
  Draws draws_;
  std::array<std::int64_t, 8> recent_{};
};

}  // namespace snakecheck::search
