// Whether a generator could well have written a case by itself.
//
// Many a generator is right only on likely draws: it takes two random numbers of 18 digits to
// differ, or a normal one to stay within a few sigmas. Steering forces what it would never draw.
// The end of a range of whole numbers is always a fair draw.
#pragma once

#include <functional>
#include <mutex>

#include "search/choices/writer.h"

namespace snakecheck::search {

class Likelihood {
 public:
  // `plain_cases` is asked once, when a case is first in doubt.
  explicit Likelihood(std::function<std::vector<Input>()> plain_cases)
      : plain_cases_(std::move(plain_cases)) {}

  // Without its draws, a case is judged by its text alone.
  bool is_likely(const GeneratedCase& input) const;

 private:
  // Of the numbers in the plain cases.
  struct Habits {
    double least = 0;
    double most = 0;
    bool repeats_large_numbers = false;
  };

  const Habits& habits() const;

  std::function<std::vector<Input>()> plain_cases_;
  mutable std::once_flag learnt_;
  mutable Habits habits_;
};

}  // namespace snakecheck::search
