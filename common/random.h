// Random numbers that are the same with every compiler and standard library.
//
// C++ leaves the order of a call's arguments and of most operands open, so never draw twice in one
// expression, except inside braces or across `&&`, `||` and `?:`.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace snakecheck {

// SplitMix64.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // Stream number `stream` of a seed, so that work can be split up in any way.
  Random(std::uint64_t seed, std::uint64_t stream) : state_(mix(mix(seed) + stream)) {}

  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::uint64_t next() { return mix(state_ += 0x9E3779B97F4A7C15); }

  // From 0 to count - 1.
  int below(std::size_t count) { return static_cast<int>((next() >> 32) * count >> 32); }

  // Both ends included.
  int between(int least, int most) { return least + below(most - least + 1); }

  bool chance(int percent) { return below(100) < percent; }

  // Like `between`, but every order of magnitude is about as likely as the next.
  int spread(int least, int most) {
    const auto bits = static_cast<int>(std::bit_width(static_cast<unsigned>(most - least)));
    return between(least, std::min(most, least + (1 << between(0, bits))));
  }

  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }

  template <class T>
  T pick(const std::vector<T>& choices) {
    return choices[below(choices.size())];
  }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (std::size_t rest = items.size(); rest > 1; --rest) {
      std::swap(items[rest - 1], items[below(rest)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace snakecheck
