// How we stand in for a generator's source of randomness.
//
// Each language that can be steered has a stand-in: cpp/choices.c, python/choices.py,
// java/Choices.java and javascript/choices.js. Before a run, descriptor 5 holds a Steering as
// 64-bit numbers: the seed, the two limits, the Distribution's fields in their order, and then the
// given values. At the end of the run the stand-in writes there kReplyMark, how many draws there
// were, and the three numbers of each recorded Draw.
//
// A draw takes the next given value, moved into its range if need be. Once those are used up, it
// is random in the given distribution. Wherever kSeedMark stands in the program's
// arguments, the seed is put.
//
// Sources that the program has given one seed are one stream: a draw that repeats an earlier one of
// its stream, in place and range, gets the same value, and is not recorded again.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace snakecheck {

// It is a number, so that a run with no steering can read it too.
inline constexpr std::string_view kSeedMark = "0000000001";

// The exit code of a run that wants more than `most_draws`.
inline constexpr int kTooManyDraws = 97;

// A random fraction is drawn as a whole number from 0 to this.
inline constexpr std::int64_t kLargestFraction = (std::int64_t{1} << 53) - 1;

struct Draw {
  std::int64_t value;
  std::int64_t least;
  std::int64_t most;

  // The one nearest to zero.
  std::int64_t simplest() const { return std::clamp<std::int64_t>(0, least, most); }
  bool has_range_of(const Draw& other) const { return least == other.least && most == other.most; }
};

// Draws with one range mostly play one part, such as the size or the items of a list. So each range
// gets a role, by a hash with the seed: small, repeating, at the ends, or else uniform. By default
// every draw is uniform, as the generator's own source would make it.
struct Distribution {
  std::int64_t leading_small = 0;  // So many draws are small whatever their role. Sizes come first.
  std::int64_t reach = 0;          // How far a small draw lies from the simplest value at most,
  std::int64_t fraction_reach = 0;  // and the same for a fraction.
  std::int64_t small_percent = 0;   // The shares of the roles.
  std::int64_t repeating_percent = 0;
  std::int64_t ends_percent = 0;
  // How often a draw keeps to its role. It is under 100, so that a loop that waits for a new value
  // ends. The first 256 draws of a run keep to being small in any case.
  std::int64_t strength_percent = 0;

  friend bool operator==(const Distribution&, const Distribution&) = default;
};

struct Steering {
  std::int64_t seed = 0;                 // Under 2^31, so that any program can read it.
  std::int64_t most_draws = 50'000'000;  // The run ends with an error at the next.
  std::int64_t most_recorded = 20'000;
  Distribution distribution{};
  std::vector<std::int64_t> given{};
};

struct Draws {
  std::vector<Draw> recorded{};
  std::int64_t count = 0;  // With those that were not recorded.
};

std::string request_for(const Steering& steering);

// Nothing if the program has not replied.
std::optional<Draws> draws_in(std::string_view reply);

}  // namespace snakecheck
