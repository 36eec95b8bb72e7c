#include "fuzz/target/feedback.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "fuzz/target/runtime.h"
#include "generators/landmarks.h"

namespace snakecheck::fuzz {
namespace {

// libFuzzer clears and scans the whole array on every run, so it is kept small. It is finite, which
// is why the corpus levels off. Without `used` the optimizer would drop it.
[[gnu::used, gnu::section("__libfuzzer_extra_counters")]] std::array<std::uint8_t, 2048> counters;

// Hands out the counters, a block for each aspect of a game.
class Marker {
 public:
  // Marks `value`, of 0 to `most`, separately for each `kind` of `kinds`.
  void mark(int value, int most, int kind = 0, int kinds = 1) {
    counters.at(next_ + kind * (most + 1) + std::clamp(value, 0, most)) = 1;
    next_ += kinds * (most + 1);
  }

 private:
  int next_ = 0;
};

int octave(int number) { return static_cast<int>(std::bit_width(static_cast<unsigned>(number))); }

}  // namespace

void feed_back_unreadable() {
  counters.back() = 1;
  --tally().executions;
}

void feed_back(const Traits& traits) {
  const Outcome& outcome = traits.outcome;
  const bool grazes = traits.grazing_length == outcome.length;
  // A wall, a wall after a graze, a bite of the body, a bite of the tail.
  const int ending = traits.bites() ? (traits.bites_tail() ? 3 : 2) : (grazes ? 1 : 0);
  Marker marker;
  marker.mark(outcome.length, kMaxApples + 1, ending, 4);
  marker.mark(octave(outcome.end_time), 14, ending, 4);
  marker.mark(outcome.end_time / 1000, 10, ending, 4);
  marker.mark(traits.board_side / 4, 25, ending, 4);
  marker.mark(outcome.head.row / 16 * 7 + outcome.head.column / 16, 48, ending, 4);
  marker.mark(octave(traits.word_crossings), 7, ending, 4);
  marker.mark(traits.apples / 10, 10, ending, 4);
  marker.mark(traits.turns_played / 10, 10, ending, 4);
  marker.mark(traits.corners, 4, ending, 4);
  marker.mark(traits.corners_in_body / 4, 25, ending, 4);
  marker.mark(traits.corners_in_loop, 64);
  marker.mark(traits.last_run / 4, 25, ending, 4);
  marker.mark(traits.most_visits, 26);
  marker.mark(traits.cells_visited / 256, 39);
  marker.mark(octave(traits.oldest_revisit), 14);
  marker.mark(octave(traits.meals_in_a_row), 7);
  marker.mark(octave(traits.nearest_miss), 9);
  marker.mark(octave(traits.bite_depth), 7);
  marker.mark(octave(traits.left_streak), 7);
  marker.mark(octave(traits.right_streak), 7);
  for (const Landmark& landmark : landmarks()) marker.mark(landmark.reached(traits) ? 1 : 0, 1);
}

void note_game(const Case& game, const Outcome& outcome) {
  static const bool wanted =
      setting(kGuidanceVariable) != "bytes" && setting(kGuidanceVariable) != "mutator";
  const Traits traits = traits_of(game, outcome);
  tally().landmarks |= landmarks_of(traits);
  if (wanted) feed_back(traits);
}

}  // namespace snakecheck::fuzz
